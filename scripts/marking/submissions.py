"""Finds each student's answer in a folder, as a learning platform or a shared drive leaves it."""

from dataclasses import dataclass
from pathlib import Path

LARGEST_ANSWER = 1 << 20


class Unmarkable(Exception):
    """There is no one answer to compile. The message says why."""


@dataclass(frozen=True)
class Submission:
    student: str
    path: Path  # A file or a folder.


def is_litter(name: str) -> bool:
    return name.startswith(".") or name in {"__MACOSX", "Thumbs.db", "desktop.ini"}


def is_source(path: Path) -> bool:
    return path.suffix.lower() in {".cpp", ".cc", ".cxx"} and path.is_file()


def list_submissions(folder: Path) -> list[Submission]:
    """One for each file and folder, so that nobody is left out in silence."""
    paths = sorted(path for path in folder.iterdir() if not is_litter(path.name))
    return [Submission(path.stem if is_source(path) else path.name, path) for path in paths]


def find_answer(submission: Submission, lesson_folder: str) -> Path:
    top = submission.path
    if is_source(top):
        return top
    if not top.is_dir():
        raise Unmarkable("this is neither a .cpp file nor a folder; if it is an archive, unpack it")

    files = (path for path in top.rglob("*") if not any(map(is_litter, path.relative_to(top).parts)))
    sources = sorted(filter(is_source, files))
    exercises = [path for path in sources if "exercise" in path.name.lower()]
    of_this_lesson = [path for path in exercises if path.parent.name == lesson_folder]
    candidates = of_this_lesson or exercises or sources
    if not candidates:
        raise Unmarkable("there is no .cpp file in this folder; if it holds an archive, unpack that")
    if len(candidates) > 1:
        names = ", ".join(str(path.relative_to(top)) for path in candidates[:3])
        raise Unmarkable(f"{len(candidates)} files could be the answer, so keep one: {names}")
    return candidates[0]


def read_answer(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_ANSWER:
        raise Unmarkable("this file has over 1 MiB")
    text = path.read_bytes()
    if b"\0" in text:
        raise Unmarkable("this file is not plain text, or is in UTF-16; save it as UTF-8")
    return text
