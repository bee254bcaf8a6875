"""Marks a folder of submissions. scripts/mark builds the library, and then runs this."""

import argparse
import os
import secrets
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from compiler import CompileError, Compiler
from parts import Part, list_parts, run_part
from sheet import Row, write_sheet
from submissions import Submission, Unmarkable, find_answer, list_submissions, read_answer


@dataclass(frozen=True)
class Marker:
    lesson: Path
    compiler: Compiler
    parts: list[Part]
    seed: int

    def mark(self, submission: Submission) -> Row:
        row = Row(submission.student, submission.path.name)
        try:
            answer = find_answer(submission, self.lesson.name)
            row.file = str(answer.relative_to(submission.path.parent))
            with tempfile.TemporaryDirectory(dir=self.compiler.scratch, ignore_cleanup_errors=True) as folder:
                self._run_parts(self.compiler.build(read_answer(answer), Path(folder)), row)
        except CompileError as error:
            row.status, row.first_error = "does not compile", str(error)
        except (Unmarkable, OSError) as error:
            row.status, row.first_error = "not marked", str(error)
        return row

    def _run_parts(self, program: Path, row: Row) -> None:
        failures = [run_part(program, index, self.seed) for index in range(len(self.parts))]
        for part, failure in zip(self.parts, failures, strict=True):
            row.marks.append(0 if failure else part.marks)
            if failure and not row.first_error:
                row.status, row.first_error = failure.status, f"{part.name}: {failure.message}"


def mark_all(marker: Marker, submissions: list[Submission], jobs: int) -> list[Row]:
    rows: list[Row] = []
    with ThreadPoolExecutor(jobs) as pool:
        for row in pool.map(marker.mark, submissions):
            rows.append(row)
            progress = f"{len(rows)}/{len(submissions)}"
            print(f"{progress} {row.student!r}: {row.status}, {sum(row.marks)}", file=sys.stderr)
    return rows


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/mark N", description="Marks answers to exercise N.")
    parser.add_argument("--recipe", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--lesson", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("folder", type=Path, help="holds a .cpp file or a folder for each student")
    parser.add_argument("--out", type=Path, default=Path("marks.csv"), help="the CSV file to write")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9), help="chooses the values")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="how many to mark at once")
    arguments = parser.parse_args()
    if not 0 <= arguments.seed < 10**9 or arguments.jobs < 1:
        parser.error("--seed must be from 0 to 999999999, and --jobs at least 1")
    if arguments.out.exists():
        parser.error(f"{arguments.out} is there already, and may hold marks of yours: choose another --out")
    return arguments


def main() -> None:
    arguments = read_arguments()
    lesson: Path = arguments.lesson.resolve()
    submissions = list_submissions(arguments.folder)
    if not submissions:
        sys.exit(f"There are no submissions in {arguments.folder}.")

    # Made first, so that a file that cannot be written costs no wait. Excel needs the byte-order mark.
    with arguments.out.open("x", encoding="utf-8-sig", errors="backslashreplace", newline="") as sheet:
        try:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                compiler = Compiler(arguments.recipe, lesson, Path(scratch))
                unsolved = compiler.build(
                    (lesson / "exercise.cpp").read_bytes(), Path(tempfile.mkdtemp(dir=scratch))
                )
                marker = Marker(lesson, compiler, list_parts(unsolved), arguments.seed)
                write_sheet(sheet, marker.parts, mark_all(marker, submissions, arguments.jobs))
        except BaseException:
            arguments.out.unlink()
            raise
    print(
        f"Wrote {arguments.out}. To use the same values again, add --seed {arguments.seed}.", file=sys.stderr
    )


if __name__ == "__main__":
    try:
        main()
    except CompileError as error:
        sys.exit(f"The lesson's own exercise.cpp does not compile: {error}")
    except OSError as error:
        sys.exit(f"Cannot mark: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
