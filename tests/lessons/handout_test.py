"""scripts/handout, and what a student does first with it."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*command, cwd=None, **variables):
    return subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, env=os.environ | variables, check=False
    )


class Handout(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name, "the handout")
        done = run(
            ROOT / "scripts/handout", cls.folder, GIT_DIR=scratch.name
        )  # Whatever has been edited here.
        assert done.returncode == 0, done.stderr
        cls.lessons = cls.folder / "samples/lessons"

    def test_has_every_exercise_and_no_solution(self):
        exercises = list(self.lessons.glob("*/exercise.cpp"))
        self.assertEqual(len(exercises), len(list(ROOT.glob("samples/lessons/*/solution.cpp"))))
        for path in filter(Path.is_file, self.folder.rglob("*")):
            self.assertNotIn("solution", path.name)
            self.assertNotRegex(path.read_bytes(), rb"// Solution \d", path)

    def test_the_lessons_links_all_lead_somewhere(self):
        for page in self.lessons.glob("*/README.md"):
            for link in re.findall(r"\w\]\((?!http)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page}: {link}")

    def test_is_never_written_over_a_folder(self):
        self.assertEqual(run(ROOT / "scripts/handout", self.folder).returncode, 2)

    def test_the_plain_command_on_a_page_builds_its_check(self):
        folder = self.lessons / "11-monsters"
        command = re.search("^g[+][+] .*check.cpp.*", (folder / "README.md").read_text(), re.MULTILINE)[0]
        done = run("bash", "-c", command, cwd=folder)
        self.assertEqual(done.returncode, 1)
        self.assertIn("Not solved yet", done.stdout)

    def test_the_script_believes_only_the_checks_own_verdict(self):
        exercise = self.lessons / "01-overloads/exercise.cpp"
        unsolved = exercise.read_text()
        self.addCleanup(exercise.write_text, unsolved)
        solved = (ROOT / "samples/lessons/01-overloads/solution.cpp").read_text()
        for answer, passes in [
            (unsolved, False),
            (solved, True),
            ("int main() {}", False),
            ('#include "solution.cpp"', False),
            (unsolved + "int leave = (std::exit(0), 0);", False),
            (unsolved + "int leave = (std::_Exit(0), 0);", False),
        ]:
            with self.subTest(answer[-40:]):
                exercise.write_text(answer)
                build = str(self.folder.parent / "build")
                done = run(self.folder / "scripts/lesson", "1", BOUGH_BUILD_DIR=build, BOUGH_WITH_ARROW="0")
                self.assertEqual(
                    (done.returncode == 0, "Solved" in done.stdout), (passes, passes), done.stderr
                )


if __name__ == "__main__":
    unittest.main()
