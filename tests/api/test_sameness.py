# SPDX-License-Identifier: MIT
"""The same calls get the same answers on each CPU path and in each locale."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAM = Path(os.environ["AMAZONS_BUILD_DIR"]) / "tests/api/transcript"


def transcript(**settings):
    settings = os.environ | {"LC_ALL": "C"} | settings
    return subprocess.run(PROGRAM, env=settings, capture_output=True, text=True, check=True)


class Sameness(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.usual = transcript().stdout

    def test_the_calls_cover_the_interface(self):
        headers = "".join(path.read_text("utf-8") for path in HERE.glob("../../include/*/*.h"))
        calls = "".join(
            (HERE / f"{name}.c").read_text() for name in ["world", "looking", "changing"]
        )
        declared = set(re.findall(r"^AMZ_API [^;(]*?(\w+)\(", headers, re.MULTILINE))
        self.assertEqual(set(re.findall(r"\b(amz_\w+)\(", calls)), declared)

    def test_cpu_paths(self):
        for path in ["portable", "avx2"]:
            self.assertEqual(transcript(AMAZONS_CPU=path).stdout, self.usual)

    @unittest.skipUnless(
        shutil.which("localedef") and Path("/usr/share/i18n/locales/tr_TR").exists(),
        "the sources of the locales are not installed",
    )
    def test_turkish_and_german(self):
        for language, charset in [("tr_TR", "ISO-8859-9"), ("de_DE", "ISO-8859-1")]:
            name = f"{language}.{charset}"
            with tempfile.TemporaryDirectory() as folder:
                command = ["localedef", "-i", language, "-f", charset, Path(folder, name)]
                subprocess.run(command, check=True)
                done = transcript(LOCPATH=folder, LC_ALL=name)
            self.assertIn(f"{name} 0,5", done.stderr)
            self.assertEqual(done.stdout, self.usual)


if __name__ == "__main__":
    unittest.main(verbosity=2)
