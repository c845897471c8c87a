# SPDX-License-Identifier: MIT
"""Each way to get the library into a program, tried with the README's own program."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = (ROOT / "examples/first.c").read_text("utf-8")
SAMPLE_GAME = ROOT / "examples/royal-sample-game.txt"
STRICT = "-Wall -Wextra -Wpedantic -Werror"
PKG_CONFIG = "$(pkg-config --cflags --libs amazons)"
NO_EXTRAS = "-Dtests=disabled -Dexamples=false"
RELEASE_1_0 = "8e2ac71e3f7057e88afe3a766dfb652b0338dfbc"
needs_cmake = unittest.skipUnless(shutil.which("cmake"), "CMake is not installed")


def history_has(commit):
    command = ["git", "-C", ROOT, "cat-file", "-e", commit]
    return shutil.which("git") and not subprocess.call(command, stderr=subprocess.DEVNULL)


class Installation(unittest.TestCase):
    """Commands run in a folder of their own, which gets the library in prefix/."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp()).resolve()
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        (cls.folder / "first.c").write_text(PROGRAM)

    @classmethod
    def install(cls, source, options):
        cls.shell(
            f"meson setup build '{source}' --prefix \"$PWD/prefix\" --libdir lib -Doptimization=0"
            f" {options} && meson install -C build"
        )

    @classmethod
    def shell(cls, command):
        lib = cls.folder / "prefix/lib"
        paths = {"PKG_CONFIG_PATH": str(lib / "pkgconfig"), "LD_LIBRARY_PATH": str(lib)}
        place = {"cwd": cls.folder, "env": os.environ | paths}
        done = subprocess.run(command, shell=True, capture_output=True, text=True, **place)
        if done.returncode:
            raise AssertionError(f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout

    def check_program(self, build, program="./first"):
        self.shell(build)
        self.assertRegex(self.shell(program), r"^White has 2176 moves\n.*blocked.*\n$")

    def check_cmake_project(self):
        """Build it while the installation is moved elsewhere, and return its dynamic section."""
        self.shell("mv prefix moved")
        self.addCleanup(self.shell, "mv moved prefix")
        self.check_program(
            f"cmake -G Ninja -S '{ROOT}/tests/package' -B made -DCMAKE_PREFIX_PATH=\"$PWD/moved\""
            " && ninja -C made",
            "made/first",
        )
        return self.shell("readelf -d made/first")


class Prefix(Installation):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.install(ROOT, f"-Ddefault_library=both -Ddocs=disabled {NO_EXTRAS}")

    def test_each_example_builds_alone_and_runs(self):
        """tests/examples checks what they print."""
        shutil.copy(SAMPLE_GAME, self.folder / "games.pgn")
        examples = sorted(ROOT.glob("examples/*.c"))
        self.assertTrue(examples)
        for source in examples:
            with self.subTest(source.name):
                shutil.copy(source, self.folder / "example.c")
                self.shell(f"cc {STRICT} example.c {PKG_CONFIG} -o example")
                self.assertTrue(self.shell("./example </dev/null"))

    def test_each_codingame_bot_builds_alone_as_c_and_as_cpp(self):
        """tests/examples checks how they play."""
        for name in ["codingame.c", "tree_search.c"]:
            shutil.copy(ROOT / "examples/contests" / name, self.folder)
            for compiler in ["cc -std=c11", "c++ -std=c++17 -x c++"]:
                self.shell(f"{compiler} {STRICT} {name} {PKG_CONFIG} -o bot && echo 8 | ./bot")

    def test_the_command_needs_no_library_path(self):
        replay = f"env -u LD_LIBRARY_PATH prefix/bin/amazons replay '{SAMPLE_GAME}'"
        self.assertIn("0-1", self.shell(replay))

    def test_the_engines_need_no_argument(self):
        for name, question, reply in [
            ("uci", "uci", "uciok"),
            ("xboard", "protover 2", "done=1"),
            ("sau", "name?", "name libamazons"),
        ]:
            engine = f"env -u LD_LIBRARY_PATH prefix/bin/amazons-{name}"
            self.assertIn(reply, self.shell(f"echo '{question}' | {engine}"))

    @unittest.skipUnless(shutil.which("mandb"), "man-db is not installed")
    def test_man_finds_the_page_beside_the_command(self):
        man = 'env -u MANPATH PATH="$PWD/prefix/bin:$PATH" man'
        self.assertIn(f"{self.folder}/prefix/", self.shell(f"{man} -w amazons"))
        self.assertRegex(self.shell(f"{man} amazons"), r"(?s)SYNOPSIS.*replay")

    def test_pkg_config_as_c99_and_as_cpp(self):
        for compiler in ["cc -std=c99", "c++ -x c++"]:
            self.check_program(f"{compiler} {STRICT} first.c {PKG_CONFIG} -o first")
            self.assertIn("[libamazons.so.1]", self.shell("readelf -d first"))

    @needs_cmake
    def test_cmake(self):
        self.assertIn("[libamazons.so.1]", self.check_cmake_project())

    @needs_cmake
    def test_cmake_compares_versions(self):
        version = self.shell("pkg-config --modversion amazons").strip()
        answers = dict.fromkeys(["", "1", f"{version} EXACT", "1.0...<2"], "1")
        answers |= dict.fromkeys(["0.9", "1.999", "2"], "0")
        (self.folder / "versions").mkdir()
        (self.folder / "versions/CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.19)\nproject(versions NONE)\n"
            + "".join(
                f"find_package(amazons {wanted} QUIET PATHS {self.folder}/prefix NO_DEFAULT_PATH)\n"
                'message(STATUS "found ${amazons_FOUND}")\n'
                for wanted in answers
            )
        )
        output = self.shell("cmake -G Ninja -S versions -B versions/build")
        self.assertEqual(dict(zip(answers, re.findall(r"found (\d)", output))), answers)

    @unittest.skipUnless(history_has(RELEASE_1_0), "git's history of release 1.0 is not here")
    def test_programs_built_against_release_1_0(self):
        old = self.folder / "old"
        old.mkdir()
        self.shell(f"git -C '{ROOT}' archive {RELEASE_1_0} | tar -x -C old")
        # The linker takes from a library only its name and its versioned symbols.
        names = re.findall(r"(amz_\w+);", (old / "lib/amazons.map").read_text())
        (old / "symbols.c").write_text("".join(f"void {name}(void) {{}}\n" for name in names))
        self.shell(
            "cc -shared -fPIC old/symbols.c -o old/libamazons.so"
            " -Wl,-soname,libamazons.so.1,--version-script=old/lib/amazons.map"
        )
        build = "cc -Iold/include -Iold/tests {} -Lold -lamazons -Wl,-z,now -o old/program"

        manual = "".join(page.read_text("utf-8") for page in old.glob("doc/*.md"))
        for name in ["clicks", "first", "read"]:
            self.shell(build.format(f"old/examples/manual/{name}.c"))
            output = self.shell("old/program old/examples/royal-sample-game.txt")
            self.assertIn(f"```text\n{output}```", manual)

        # This calls every function, and aborts if one breaks its contract. As a test of its own
        # tree, it also insists that the library has the version of the header.
        header = old / "include/amazons/library.h"
        version = self.shell("pkg-config --modversion amazons").strip()
        header.write_text(header.read_text().replace('"1.0.0"', f'"{version}"'))
        sources = [f"old/tests/api/{n}.c" for n in ["changing", "looking", "world", "transcript"]]
        self.shell(build.format(shlex.join(['-DSOURCE_ROOT="old"', *sources])))
        self.assertRegex(self.shell("old/program"), r"^[0-9a-f]{16}$")

    def test_static_link(self):
        self.check_program(
            "cc -static first.c $(pkg-config --static --cflags --libs amazons) -o first"
        )

    def test_exports_are_the_declared_functions(self):
        headers = "".join(path.read_text("utf-8") for path in (ROOT / "include").rglob("*.h"))
        declared = set(re.findall(r"^AMZ_API [^;(]*?(\w+)\(", headers, re.MULTILINE))
        symbols = self.shell("nm -D --defined-only prefix/lib/libamazons.so.1")
        self.assertEqual(set(re.findall(r" [^A] (\w+)", symbols)), declared)
        dynamic = self.shell("readelf -d prefix/lib/libamazons.so.1")
        self.assertEqual(re.findall(r"NEEDED.*\[(.*)\]", dynamic), ["libc.so.6"])

    def test_each_header_stands_alone(self):
        for header in (ROOT / "include/amazons").iterdir():
            path = f"prefix/include/amazons/{header.name}"
            self.shell(f"cc -std=c99 {STRICT} -fsyntax-only -Iprefix/include -x c {path}")

    def test_one_file_as_c11_and_pasted_as_cpp17(self):
        program = PROGRAM.replace("<amazons/amazons.h>", '"amazons.h"')
        (self.folder / "user.c").write_text(program)
        self.check_program(f"cc -std=c11 {STRICT} -Ibuild/lib user.c build/lib/amazons.c -o first")
        (self.folder / "rest.c").write_text(program.replace('#include "amazons.h"', ""))
        self.shell("cat build/lib/amazons.h build/lib/amazons.c rest.c > pasted.cpp")
        self.check_program(f"c++ -std=c++17 -O1 {STRICT} pasted.cpp -o first")

    def test_bare_ctypes(self):
        shown = re.search(r"```text\n(.*?)```", (ROOT / "doc/ctypes.md").read_text("utf-8"), re.S)
        printed = self.shell(f"'{sys.executable}' '{ROOT}/examples/bare_ctypes.py'")
        self.assertEqual(printed.strip(), shown[1].strip())


class StaticPrefix(Installation):
    @needs_cmake
    def test_cmake(self):
        self.install(ROOT, f"-Ddefault_library=static -Dtools=false {NO_EXTRAS}")
        self.assertNotIn("libamazons", self.check_cmake_project())


class Subproject(Installation):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        (cls.folder / "subprojects").mkdir()
        (cls.folder / "subprojects/amazons").symlink_to(ROOT)
        (cls.folder / "meson.build").write_text(
            "project('user', 'c')\n"
            "amazons = dependency('amazons')\n"
            "executable('first', 'first.c', dependencies: amazons, install: true)\n"
        )

    def library_flags(self, options):
        """Return the flags that decide the library's speed, which all its files must share."""
        self.shell(f"rm -rf flags && meson setup flags --force-fallback-for=amazons {options}")
        commands = json.loads((self.folder / "flags/compile_commands.json").read_text())
        (flags,) = {
            " ".join(sorted(re.findall(r" (-O\w|-DAMZ_DEBUG)\b", each["command"])))
            for each in commands
            if "libamazons" in each["output"]
        }
        return flags

    def test_it_is_optimised_and_unchecked_unless_its_parent_asks(self):
        self.assertEqual(self.library_flags(""), "-O3")
        self.assertEqual(self.library_flags("--buildtype=minsize"), "-Os")
        asked = "-Damazons:optimize=false -Damazons:checks=true"
        self.assertEqual(self.library_flags(asked).removesuffix(" -O0"), "-DAMZ_DEBUG")

    def test_a_static_one_installs_nothing(self):
        self.install(
            ".", "--force-fallback-for=amazons -Ddefault_library=static -Damazons:optimize=false"
        )
        self.assertEqual(self.shell("find prefix ! -type d"), "prefix/bin/first\n")
        self.check_program("ninja -C build", "prefix/bin/first")


if __name__ == "__main__":
    unittest.main(verbosity=2)
