import inspect
import os
import re
import subprocess
import sys

import bough
import pytest


def output_of(*arguments):
    return subprocess.check_output([sys.executable, "-W", "error", *arguments], text=True)


@pytest.mark.parametrize("name", ["hello", "manual"])
def test_a_sample_prints_what_it_says(project, name):
    script = project / "samples/python" / f"{name}.py"

    assert output_of(script) == script.with_suffix(".out").read_text()


def test_the_study_finds_that_speed_spreads_an_epidemic_and_draws_that(project, tmp_path):
    output = output_of(project / "samples/python/epidemic.py", tmp_path / "plot.png")

    slow, middling, fast = map(int, re.findall(r"(\d+)%", output))
    assert slow < 10 < middling < fast
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_the_benchmarks_contestants_agree(project):
    program = os.environ.get("BOUGH_FRAMES_PROGRAM")
    with_cpp = ["--frames-program", program] if program else []

    output = output_of(project / "benchmarks/python/ratios.py", "--scale", "0.01", *with_cpp)

    assert "to polars" in output and ("built-in systems" in output) == bool(program)


def test_all_that_is_public_has_a_docstring():
    public = {name: value for name, value in vars(bough).items() if name[0] != "_" and name != "Transient"}
    members = {
        f"{name}.{member}": value
        for name, owner in public.items()
        if isinstance(owner, type) and name not in bough.builtin.__all__
        for member, value in vars(owner).items()
        if member[0] != "_" and (inspect.isfunction(value) or isinstance(value, property))
    }

    assert [name for name, value in (public | members).items() if not value.__doc__] == []
