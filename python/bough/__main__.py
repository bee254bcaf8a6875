"""The `bough` command, which is a program within the package."""

import os
import subprocess
import sys
from pathlib import Path


def main() -> None:
    command = [str(Path(__file__).parent / "bin" / "bough"), *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    sys.exit(subprocess.run(command, check=False).returncode)


if __name__ == "__main__":
    main()
