# SPDX-License-Identifier: MIT
"""The tests' own tools tell the truth: the closing count, and the substitute for cmocka."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERDICTS = Path(os.environ["AMAZONS_BUILD_DIR"]) / "tests/package/verdicts"
C_PROGRAMS = [f"{VERDICTS}_cmocka", f"{VERDICTS}_substitute"]
SCRIPT = """
import unittest
class Sky(unittest.TestCase):
    def test_day(self): pass
    @unittest.skip("it needs a moon")
    def test_night(self): pass
    def test_eclipse(self):
        "A docstring changes the lines."
        self.skipTest("it's rare")
"""


def run(*command, **variables):
    environment = os.environ | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


class Substitute(unittest.TestCase):
    def test_each_assertion_passes_and_fails_as_in_cmocka(self):
        for program in C_PROGRAMS:
            done = run(program)
            verdicts = re.findall(r"^\[ +(OK|FAILED) +\] (good|bad)_", done.stdout, re.MULTILINE)
            self.assertEqual(verdicts, [("OK", "good"), ("FAILED", "bad")] * 14, program)
            self.assertEqual(done.returncode, 14)


class Count(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "test_sky.py").write_text(SCRIPT)

    def count(self, *tests):
        log = self.folder / "testlog.json"
        log.write_text("".join(json.dumps(test) + "\n" for test in tests))
        return run(sys.executable, ROOT / "tools/dev/count_tests.py", log).stdout

    def count_run(self, done):
        self.assertEqual(done.returncode, 0, done.stderr)
        test = {"name": "sky", "result": "OK", "stdout": done.stdout, "stderr": done.stderr}
        return self.count(test)

    def test_whole_programs(self):
        results = ["OK", "OK", "FAIL", "TIMEOUT", "ERROR", "SKIP"]
        tests = [{"name": "sky", "result": result, "stdout": "a\nno sun\n"} for result in results]
        self.assertEqual(self.count(*tests[:2]), "2 passed, 0 failed\n")
        self.assertEqual(
            self.count(*tests), "Skipped 1 in sky: no sun\n2 passed, 3 failed, 1 skipped\n"
        )

    def test_skips_are_grouped_by_reason(self):
        names = ["all:c / sky (avx2)", "all:c / sky (avx512)", "all:c / sea"]
        tests = [{"name": name, "result": "SKIP", "stdout": "no sun"} for name in names]
        self.assertRegex(self.count(*tests), r"^Skipped 3 in sea, sky: no sun\n0 passed")

    def test_inside_a_c_program(self):
        for program in C_PROGRAMS:
            self.assertEqual(
                self.count_run(run(program, AMAZONS_TEST_ONLY="good*")),
                "Skipped 1 in sky: it needs a moon\n1 passed, 0 failed, 1 skipped\n",
            )

    def test_inside_unittest(self):
        command = [sys.executable, "-m", "unittest", "discover", self.folder]
        self.assertRegex(
            self.count_run(run(*command, "--verbose")),
            r"it's rare\nSkipped 1 in sky: it needs a moon\n1 passed, 0 failed, 2 skipped\n$",
        )
        self.assertRegex(self.count_run(run(*command)), r"\n1 passed, 0 failed, 2 skipped\n$")

    def test_inside_pytest(self):
        for python in [sys.executable, "/usr/bin/python3"]:
            if shutil.which(python) and run(python, "-c", "import pytest").returncode == 0:
                break
        else:
            self.skipTest("pytest is not installed")
        counted = self.count_run(run(python, "-m", "pytest", "-q", "-rs", self.folder))
        self.assertRegex(counted, r"Skipped 1 in sky: it needs a moon\n")
        self.assertRegex(counted, r"\n1 passed, 0 failed, 2 skipped\n$")


if __name__ == "__main__":
    unittest.main(verbosity=2)
