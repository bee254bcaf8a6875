"""Runs a program within limits, so that one runaway submission stops no other. This is no sandbox."""

import contextlib
import os
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Limits:
    processor_seconds: int
    wall_seconds: int
    memory_megabytes: int
    file_megabytes: int  # For each file that it writes, and for its output.


@dataclass(frozen=True)
class Ending:
    status: int  # Below zero, the signal that ended it.
    output: str

    @property
    def timed_out(self) -> bool:
        return self.status == -signal.SIGXCPU

    @property
    def flooded(self) -> bool:
        return self.status == -signal.SIGXFSZ


def run_limited(command: list[str], folder: Path, limits: Limits, variables: dict[str, str]) -> Ending:
    set_limits = (
        f"ulimit -c 0 -f {limits.file_megabytes * 1024}; ulimit -S -t {limits.processor_seconds}; "
        f"ulimit -v {limits.memory_megabytes * 1024} 2>/dev/null"  # macOS may refuse this one.
    )
    with (folder / "output.txt").open("w+", encoding="utf-8", errors="replace") as output:
        process = subprocess.Popen(
            ["bash", "-c", f'{set_limits}; exec "$@"', "-", *command],
            cwd=folder,
            env={**os.environ, "LC_ALL": "C", **variables},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            status = process.wait(limits.wall_seconds)
        except subprocess.TimeoutExpired:
            status = -signal.SIGXCPU
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)  # With whatever it has started.
        process.wait()
        output.seek(0)
        return Ending(status, output.read(1 << 22))
