# SPDX-License-Identifier: MIT
"""The Python package, installed into fresh environments from a wheel, from git and in place."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# `./run lint` and CI put today's meson-python and auditwheel here.
TOOLS = ROOT / "build-tools/bin"
OFFLINE = ["--no-index", "--no-build-isolation"]
TRIAL = f"""
import amazons, importlib.metadata, sys
assert amazons.__file__.startswith(sys.argv[1])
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
        self.folder = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.folder)
        # A repository of its own, since both ways take only what is committed.
        ignored = shutil.ignore_patterns(
            ".*", "build", "build-*", "dist", "one-file", "__pycache__", "node_modules"
        )
        shutil.copytree(ROOT, self.folder / "source", ignore=ignored)
        self.call("git", "init", "-q", "source")
        self.call("git", "-C", "source", "add", ".")
        author = ["-c", "user.name=test", "-c", "user.email="]
        self.call("git", "-C", "source", *author, "commit", "-qm.")

    def call(self, *command, **variables):
        settings = os.environ | {"CFLAGS": "-O0"} | variables  # these builds are about packaging
        for name in ("PYTHONPATH", "AMAZONS_LIBRARY"):
            settings.pop(name, None)
        done = subprocess.run(
            command, cwd=self.folder, env=settings, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def play(self, python, home):
        """Use the package, which must come from the folder `home`."""
        self.assertEqual(self.call(python, "-c", TRIAL, self.folder / home), "0-1\n")

    def install_and_play(self, target, *venv_options):
        self.call(sys.executable, "-m", "venv", *venv_options, "venv")
        self.call("venv/bin/pip", "install", *OFFLINE, target)
        shutil.rmtree(self.folder / "source")
        self.play("venv/bin/python", "venv")
        match = ["level=1", "level=2", "--variant=amazons-6x6", "--games=2"]
        self.assertIn(", 2 games", self.call("venv/bin/amazons-match", *match))

    def check_contents(self, wheel):
        with zipfile.ZipFile(wheel) as archive:
            names = {name for name in archive.namelist() if not name.endswith("/")}
        shipped = {name for name in names if ".dist-info/" not in name}
        package = ROOT / "lib/python"
        sources = {path.relative_to(package).as_posix() for path in package.rglob("*.py")}
        others = ["py.typed", "libamazons.so", "_match/royal-amazon.ini"]
        self.assertEqual(shipped, sources | {f"amazons/{name}" for name in others})

    @unittest.skipUnless(shutil.which("patchelf"), "meson-python asks for patchelf")
    def test_a_wheel_built_from_the_sdist(self):
        self.call(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", "source")
        (wheel,) = self.folder.glob("dist/*.whl")
        self.assertEqual(len(list(self.folder.glob("dist/*.tar.gz"))), 1)
        self.assertRegex(wheel.name, r"-py3-none-linux_\w+\.whl$")
        self.check_contents(wheel)
        self.install_and_play(wheel)

    def test_a_git_url(self):
        self.install_and_play(f"git+file://{self.folder}/source", "--system-site-packages")

    @unittest.skipUnless(
        (TOOLS / "auditwheel").exists() and shutil.which("patchelf"),
        "it needs patchelf, and the meson-python and auditwheel that ./run lint fetches",
    )
    def test_editable_and_manylinux_with_current_tools(self):
        path = f"{TOOLS}{os.pathsep}{os.environ['PATH']}"
        self.call(TOOLS / "python3", "-m", "venv", "--system-site-packages", "--without-pip", "new")
        pip = ["new/bin/python", "-m", "pip"]
        options = [*OFFLINE, f"--config-settings=build-dir={self.folder}/build"]
        self.call(*pip, "install", *options, "--editable", "./source", PATH=path)
        self.play("new/bin/python", "source")

        self.call("new/bin/python", "-m", "compileall", "source/lib/python")  # must not be shipped
        self.call(*pip, "wheel", *options, "--wheel-dir", "dist", "./source", PATH=path)
        self.call(TOOLS / "auditwheel", "repair", *self.folder.glob("dist/*.whl"), PATH=path)
        (wheel,) = self.folder.glob("wheelhouse/*.whl")
        self.assertRegex(wheel.name, r"-py3-none-.*\bmanylinux_2_\d+_")
        self.check_contents(wheel)
        self.call(*pip, "install", "--no-index", "--force-reinstall", wheel)
        self.play("new/bin/python", "new")


if __name__ == "__main__":
    unittest.main(verbosity=2)
