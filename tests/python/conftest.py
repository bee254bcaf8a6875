import os
import subprocess
import sys
from pathlib import Path

import bough
import pytest


@pytest.fixture
def scene():
    return bough.Scene()


@pytest.fixture(scope="session")
def project():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def cpp_modules(tmp_path_factory):
    """The folder of `zoo` and `spaceport`."""
    folder = Path(os.environ.get("BOUGH_CPP_MODULES") or tmp_path_factory.mktemp("modules"))
    if not list(folder.glob("zoo.*")):
        options = [f"-Dbough_DIR={bough.cmake_dir()}", f"-DPython_EXECUTABLE={sys.executable}"]
        subprocess.run(["cmake", "-S", Path(__file__).parent / "cpp", "-B", folder, *options], check=True)
        subprocess.run(["cmake", "--build", folder, "--parallel", "2"], check=True)
    return folder
