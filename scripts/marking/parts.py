"""Runs the parts of a check, each in a process of its own. check_main.hpp describes the other side."""

import signal
from dataclasses import dataclass
from pathlib import Path

from limits import Limits, run_limited

PART_LIMITS = Limits(processor_seconds=2, wall_seconds=10, memory_megabytes=512, file_megabytes=4)


@dataclass(frozen=True)
class Part:
    name: str
    marks: int


@dataclass(frozen=True)
class Failure:
    status: str
    message: str


def list_parts(program: Path) -> list[Part]:
    ending = run_limited([str(program), "--parts"], program.parent, PART_LIMITS, {})
    if ending.status != 0:
        raise OSError(f"the lesson's own check does not run: {ending.output}")
    lines = (line.partition(" ") for line in ending.output.splitlines())
    return [Part(name, int(marks)) for marks, _, name in lines]


def run_part(program: Path, index: int, seed: int) -> Failure | None:
    file = program.parent / f"verdict{index}.txt"
    command = [str(program), str(index), str(seed)]
    ending = run_limited(command, program.parent, PART_LIMITS, {"CHECK_VERDICT": str(file)})
    written = file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""
    verdict, _, message = written.partition("\n")

    if ending.timed_out:
        return Failure("timed out", "it ran out of time")
    if ending.flooded:
        return Failure("too much output", f"it wrote over {PART_LIMITS.file_megabytes} MiB")
    if ending.status < 0:
        words = [line for line in ending.output.splitlines() if "Assertion" in line or "what():" in line]
        cause = words[-1].rpartition(": ")[2] if words else signal.strsignal(-ending.status)
        return Failure("crashed", f"it crashed: {cause}")
    if verdict == "failed" and "bad_alloc" in message:
        return Failure("out of memory", f"it asked for over {PART_LIMITS.memory_megabytes} MiB")
    if verdict == "failed":
        return Failure("wrong", message)
    if verdict != "passed":
        return Failure("exited early", "it exited before the checks were over")
    return None
