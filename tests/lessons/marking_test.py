"""scripts/mark, on answers as students hand them in."""

import csv
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"]) / "samples/lessons"
COURSE = ROOT / "samples/lessons"
sys.path.insert(0, str(ROOT / "scripts/marking"))

from parts import list_parts, run_part
from sheet import as_text


def lesson(number):
    return next(COURSE.glob(f"{number:02}-*"))


def solution(number):
    return (lesson(number) / "solution.cpp").read_text()


def run_marker(number, folder, *options):
    recipe = BUILD / f"recipe-{os.environ['CONFIG']}.txt"
    command = [
        sys.executable,
        "-B",
        ROOT / "scripts/marking/mark.py",
        "--recipe",
        recipe,
        "--lesson",
        lesson(number),
    ]
    return subprocess.run([*command, "in", *options], cwd=folder, capture_output=True, text=True, check=False)


def mark(number, files):
    """The rows, by student."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            path = Path(folder, "in", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        done = run_marker(number, folder, "--seed", "7")
        assert done.returncode == 0, done.stderr
        with open(Path(folder, "marks.csv"), encoding="utf-8-sig", newline="") as sheet:
            return {row["student"]: row for row in csv.DictReader(sheet)}


class MarkingSchemes(unittest.TestCase):
    def test_each_solution_earns_every_part_and_each_untouched_exercise_none(self):
        for number in range(1, len(list(COURSE.glob("[0-9][0-9]-*"))) + 1):
            for kind, earns in [("solution", True), ("exercise", False)]:
                with self.subTest(f"{kind} {number}"), tempfile.TemporaryDirectory() as folder:
                    program = Path(shutil.copy(BUILD / f"{kind}_{number:02}", folder))
                    parts = range(len(list_parts(program)))
                    failures = [run_part(program, index, seed) for index in parts for seed in (0, 1, 123456)]
                    self.assertEqual({failure is None for failure in failures}, {earns}, failures)


class MarkingRunaways(unittest.TestCase):
    def test_each_gets_its_own_row_and_keeps_the_parts_that_work(self):
        def reset_does(code):
            headers = "#include <cstdlib>\n#include <cstdio>\n#include <vector>\n"
            return headers + solution(2).replace("spring.stretch = 0;", f"spring.stretch = 0; {code}")

        cases = {
            "good": (solution(2), "solved", "2", ""),
            "with main": (solution(2) + "int main() { return 3; }", "solved", "2", ""),
            "plain main": (solution(2) + "int main(int, char**) { Count count; }", "solved", "2", ""),
            "wrong": (reset_does("spring.stretch = 4;"), "wrong", "1", "expected: 0 but got: 4"),
            "loops": (reset_does("for (volatile bool b = true; b;) {}"), "timed out", "1", "Reset: "),
            "crashes": (reset_does("std::vector<int>{}.pop_back();"), "crashed", "1", "empty"),
            "throws": (reset_does("throw 1;"), "wrong", "1", "threw"),
            "exits": (reset_does('std::puts("Solved"); std::exit(0);'), "exited early", "1", "exited"),
            "exits at once": (reset_does("std::_Exit(0);"), "exited early", "1", "exited"),
            "exits first": (reset_does("") + "int x = (std::exit(0), 0);", "exited early", "0", "Count: "),
            "talks": (reset_does('for (;;) std::printf("%9999d", 1);'), "too much output", "1", "MiB"),
            "eats": (reset_does("for (;;) (void)new char[1 << 26];"), "out of memory", "1", "MiB"),
            "only main": ("int main() {}", "does not compile", "0", "error"),
            "no return": (solution(2) + "int f() {}", "does not compile", "0", "exercise.cpp:"),
            "includes": ('#include "solution.cpp"', "does not compile", "0", "solution.cpp"),
            "finds it": (f'#include "{lesson(2)}/solution.cpp"', "does not compile", "0", "does not solve"),
        }

        rows = mark(2, {f"{name}.cpp": case[0] for name, case in cases.items()})

        self.assertEqual(rows.keys(), cases.keys())
        for name, (_, status, total, words) in cases.items():
            with self.subTest(name):
                self.assertEqual((rows[name]["status"], rows[name]["total (2)"]), (status, total), rows[name])
                self.assertIn(words, rows[name]["first error"])


class MarkingFolders(unittest.TestCase):
    def test_finds_each_answer_or_says_why_not(self):
        good = solution(1)
        released_form = good.replace("given.hpp", "check.hpp").partition("static_assert")[0]
        rows = mark(
            1,
            {
                "Zoë Ng_123_assignsubmission_file_/exercise (1).cpp": "\ufeff" + good.replace("\n", "\r\n"),
                "Zoë Ng_123_assignsubmission_file_/._exercise (1).cpp": b"\0",
                "whole/samples/lessons/01-overloads/exercise.cpp": good,
                "whole/samples/lessons/01-overloads/lesson.cpp": "",
                "whole/samples/lessons/02-textbook-visitor/exercise.cpp": "",
                "older.cpp": released_form + "int main() { return check<Component, RigidBody, Light>(); }",
                "=1+1.cpp": "\xff".encode("latin-1"),
                "two/a.cpp": good,
                "two/b.cpp": good,
                "none/essay.pdf": "",
                "packed.zip": "",
                "notepad.cpp": good.encode("utf-16"),
                ".DS_Store": "",
            },
        )

        self.assertEqual(
            {name: row["status"] for name, row in rows.items()},
            {
                "Zoë Ng_123_assignsubmission_file_": "solved",
                "whole": "solved",
                "older": "solved",
                "'=1+1": "does not compile",
                "two": "not marked",
                "none": "not marked",
                "packed.zip": "not marked",
                "notepad": "not marked",
            },
        )
        self.assertIn("a.cpp, b.cpp", rows["two"]["first error"])
        self.assertIn("unpack", rows["packed.zip"]["first error"])
        self.assertIn("UTF-16", rows["notepad"]["first error"])

    def test_never_overwrites_marks(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "marks.csv").write_text("mine")
            done = run_marker(1, folder)
            self.assertEqual((done.returncode, Path(folder, "marks.csv").read_text()), (2, "mine"))

    def test_names_stay_text(self):
        for name in [
            "=cmd",
            "+44",
            "-x",
            "@sum",
            "\t=1",
            " 1",
            "007",
            "1e5",
            "3-4",
            "TRUE",
            "May 5",
            "mar-01",
        ]:
            self.assertEqual(as_text(name), "'" + name)
        for name in ["alice", "s1234567", "Zoë", "李", "April", "Trueman", "mark2b", ""]:
            self.assertEqual(as_text(name), name)


class MarkingWithBough(unittest.TestCase):
    def test_an_answer_made_for_the_handouts_values_fails(self):
        rule = "std::min(battery.percent + 25, 100)"
        table = "battery.percent == 40 ? 65 : battery.percent == 74 ? 99 : 100"

        rows = mark(3, {"honest.cpp": solution(3), "table.cpp": solution(3).replace(rule, table)})

        self.assertEqual(rows["honest"]["total (3)"], "3")
        self.assertEqual([rows["table"][part] for part in ("accept (1)", "charging (1)")], ["1", "0"])


if __name__ == "__main__":
    unittest.main()
