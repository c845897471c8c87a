# SPDX-License-Identifier: MIT
"""The Python package, installed into fresh environments from a wheel and from git."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TRIAL = f"""
import amazons, importlib.metadata, sys
assert amazons.__file__.startswith(sys.prefix)
assert importlib.metadata.version("amazons") == amazons.__version__
for variant in ("amazons", "royal-amazon-chess"):
    game = amazons.Game(variant)
    while game.result() == "*":
        game.apply(game.random_move())
(record,) = amazons.read_records({str(ROOT / "examples/royal-sample-game.txt")!r})
print(record.game().result())
"""


class Wheel(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        # A repository of its own, since both ways take only what is committed.
        ignored = shutil.ignore_patterns(
            ".*", "build", "build-*", "dist", "one-file", "__pycache__"
        )
        shutil.copytree(ROOT, self.folder / "source", ignore=ignored)
        self.call("git", "init", "-q", "source")
        self.call("git", "-C", "source", "add", ".")
        self.call(
            "git", "-C", "source", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm."
        )

    def call(self, *command):
        settings = {
            key: value
            for key, value in os.environ.items()
            if key not in ("PYTHONPATH", "AMAZONS_LIBRARY")
        }
        settings["CFLAGS"] = "-O0"  # these builds are about packaging, and there are three
        done = subprocess.run(
            command, cwd=self.folder, env=settings, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def install_and_play(self, target, *venv_options):
        self.call(sys.executable, "-m", "venv", *venv_options, "venv")
        self.call("venv/bin/pip", "install", "--no-index", "--no-build-isolation", target)
        shutil.rmtree(self.folder / "source")
        self.assertEqual(self.call("venv/bin/python", "-c", TRIAL), "0-1\n")

    @unittest.skipUnless(shutil.which("patchelf"), "meson-python asks for patchelf")
    def test_a_wheel_built_from_the_sdist(self):
        self.call(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", "source")
        (wheel,) = self.folder.glob("dist/*.whl")
        self.assertEqual(len(list(self.folder.glob("dist/*.tar.gz"))), 1)
        self.assertNotIn("-any.whl", wheel.name)
        with zipfile.ZipFile(wheel) as archive:
            shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
        package = ROOT / "lib/python"
        sources = {path.relative_to(package).as_posix() for path in package.rglob("*.py")}
        self.assertEqual(shipped, sources | {"amazons/py.typed", "amazons/libamazons.so"})
        self.install_and_play(wheel)

    def test_a_git_url(self):
        self.install_and_play(f"git+file://{self.folder}/source", "--system-site-packages")


if __name__ == "__main__":
    unittest.main(verbosity=2)
