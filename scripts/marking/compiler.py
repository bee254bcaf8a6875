"""Builds a lesson's check around an answer, in a scratch folder that holds no solution."""

import re
import shutil
from collections import defaultdict
from pathlib import Path

from limits import Limits, run_limited

COMPILER_LIMITS = Limits(processor_seconds=60, wall_seconds=120, memory_megabytes=3072, file_megabytes=1024)


class CompileError(Exception):
    """The message is the compiler's first error."""


class Compiler:
    def __init__(self, recipe: Path, lesson: Path, scratch: Path) -> None:
        """`recipe` is the file in which CMake has written how this build compiles a lesson."""
        values: defaultdict[str, list[str]] = defaultdict(list)
        for line in recipe.read_text(encoding="utf-8").splitlines():
            key, _, value = line.partition(" ")
            values[key].append(value)

        self.check = lesson / "check.cpp"
        self.scratch = scratch
        given = scratch / "given"
        given.mkdir()
        headers = [shutil.copy(path, scratch) for path in lesson.parent.glob("*.hpp")]
        headers += [shutil.copy(path, given) for path in lesson.glob("*.hpp")]
        folders = [given, lesson.parent / "older_answers", *values["folder"]]
        self.command = [*values["compiler"], *values["flag"], "-O0", "-Wfatal-errors"]
        self.command += [f"-I{folder}" for folder in folders if folder != "/usr/include"]
        self.libraries = values["library"] + [f"-Wl,-rpath,{Path(path).parent}" for path in values["library"]]

        # The libraries' headers take most of a compiler's time, so they are compiled once.
        self.precompiled = scratch / "precompiled.hpp"
        texts = "".join(Path(header).read_text(encoding="utf-8") for header in headers)
        self.precompiled.write_text("\n".join(re.findall("^#include <.*>", texts, re.MULTILINE)) + "\n")
        self._run(scratch, ["-x", "c++-header", str(self.precompiled), "-o", f"{self.precompiled}.gch"])

    def build(self, answer: bytes, folder: Path) -> Path:
        """`folder` must be empty, and lie directly in the scratch folder."""
        (folder / "exercise.cpp").write_bytes(answer)
        shutil.copy(self.check, folder)
        self._run(folder, ["-include", str(self.precompiled), "check.cpp", *self.libraries, "-o", "check"])
        return folder / "check"

    def _run(self, folder: Path, arguments: list[str]) -> None:
        ending = run_limited(self.command + arguments, folder, COMPILER_LIMITS, {"TMPDIR": str(folder)})
        if ending.timed_out:
            raise CompileError("the compiler ran out of time")
        if ending.status != 0:
            raise CompileError(first_error(ending.output))


def first_error(output: str) -> str:
    lines = [line for line in output.splitlines() if line.strip()] or ["the compiler failed without a word"]
    errors = (line for line in lines if re.search("error: |undefined reference|multiple definition", line))
    return re.sub(r"^[^:]*/", "", next(errors, lines[0]))  # The file's folder would only be clutter.
