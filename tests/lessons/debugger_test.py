"""What a student sees in gdb."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"])
LESSONS = BUILD / "samples/lessons"
SOURCE_PRINTERS = f"source {ROOT / 'debugger/bough_gdb.py'}"


def gdb(program, *commands):
    with tempfile.NamedTemporaryFile("w", suffix=".gdb") as script:
        script.write("\n".join(["set width 0", "set debuginfod enabled off", *commands, ""]))
        script.flush()
        command = ["gdb", "-nx", "-batch", "-x", script.name, program]
        environment = os.environ | {"LC_ALL": "C.UTF-8"}
        done = subprocess.run(
            command, capture_output=True, encoding="utf-8", env=environment, timeout=300, check=False
        )
    if done.returncode != 0 or "Python Exception" in done.stderr:
        raise AssertionError(done.stdout + done.stderr)
    return done.stdout


def frames(output):
    return re.findall(r"^#\d+ +(?:0x\w+ in )?(.*?) \(", output, re.MULTILINE)


class Stepping(unittest.TestCase):
    def functions_stepped_through(self, program, start):
        # A debug build of the library needs the script's `skip`. The usual build must do without.
        setup = [SOURCE_PRINTERS] if os.environ["CONFIG"] in {"Debug", "RelWithDebInfo"} else []
        output = gdb(LESSONS / program, *setup, f"tbreak {start}", "run", *["backtrace 1", "step"] * 7)
        names = [re.sub("<.*>", "", name).rpartition("::")[2] for name in frames(output)]
        return list(dict.fromkeys(names))

    def test_a_hand_written_accept_leads_to_apply(self):
        names = self.functions_stepped_through("solution_03", "Battery::accept")
        self.assertEqual(names[:4], ["accept", "visit", "visit_as", "apply"])

    def test_a_traced_fallback_does_too(self):
        names = self.functions_stepped_through("lesson_05", "bough::Visitable<Laser, SpotLight>::accept")
        self.assertEqual(names[:4], ["accept", "visit", "visit_as", "apply"])

    def test_so_does_a_plain_struct_whose_handler_takes_a_visit(self):
        names = self.functions_stepped_through(
            "lesson_06", "bough::detail::accept_as<Placement, bough::System>"
        )
        self.assertEqual(names[:4], ["accept_as", "visit", "visit_as", "apply"])


class Backtrace(unittest.TestCase):
    def test_a_handler_is_within_a_dozen_named_frames_of_main(self):
        for program, handler, skipped_calls in [
            ("lesson_03", "GravitySystem::apply", 1),
            ("lesson_04", "Repair::apply", 0),
            ("lesson_05", "PowerMeter::apply", 0),
            ("lesson_06", "Names::apply", 0),
            ("lesson_06", "Names::apply", 6),
            ("lesson_06", "Names::apply", 12),
            ("lesson_06", "Locate::enter", 0),
            ("lesson_08", "Year::apply", 0),
            ("lesson_10", "hit", 0),
            ("lesson_14", "Death::process_entity", 0),
            ("solution_05", "Bill::apply", 0),
            ("solution_06", "Draw::apply", 0),
            ("solution_09", "Burn::process_entity", 0),
            ("solution_15", "March::process_entity", 0),
        ]:
            with self.subTest(program=program, handler=handler, skipped_calls=skipped_calls):
                commands = [f"break {handler}", f"ignore 1 {skipped_calls}", "run", "backtrace"]
                names = frames(gdb(LESSONS / program, *commands))
                self.assertEqual((names[0], names[-1]), (handler, "main"))
                self.assertLessEqual(len(names), 12, names)
                self.assertNotRegex(" ".join(names), r"lambda|operator\(\)|_M_invoke|std::|\?\?")


class Printers(unittest.TestCase):
    def shown(self, arguments):
        each_time = ["commands", "silent", "info args", "continue", "end"]
        output = gdb(
            BUILD / "tests/lessons/debuggee", SOURCE_PRINTERS, "break show", *each_time, f"run {arguments}"
        )
        return re.findall("^(?:node|ref) = (.*)", output, re.MULTILINE), output

    def test_handles_in_every_state(self):
        expected = [
            "Node / with no components",
            "Node /ship/mast[1] with Fuel, Shield",
            "Node /ship/in\\/out é/[0] with no components",
            "Ref on /ship/mast[1] = {points = 90, charge = 5}",
            "Ref on /ship/mast[1] = {litres = 40}",
            "Ref to a component removed from /ship/mast[1]",
            "destroyed Node",
            "Ref to a destroyed node",
            "destroyed Node",
            "null Node",
            "null Ref",
            "uninitialized Node",
        ]
        self.assertEqual(self.shown("")[0], expected)

    def test_components_wherever_they_lie(self):
        shown, output = self.shown("large")
        self.assertEqual(len(shown), 16)
        self.assertEqual(shown, re.findall("^expect (.*)", output, re.MULTILINE))


if __name__ == "__main__":
    unittest.main()
