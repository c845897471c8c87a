# SPDX-License-Identifier: MIT
"""The shared library's ABI and the constants against each release's, and proof that this can fail.

`test_abi.py --write FOLDER` records a new release.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILT = Path(os.environ.get("AMAZONS_BUILD_DIR", "build")) / "lib/libamazons.so"
RELEASES = sorted(path.parent for path in HERE.glob("*/libamazons.abi"))
# Without debug information, or with twin functions merged by -O2, abidiff sees no types.
SETUP = "--buildtype=debug -Dtools=false -Dexamples=false -Dtests=disabled -Ddocs=disabled"
DUMP = (
    "abidw --exported-interfaces-only --no-show-locs --no-corpus-path --no-comp-dir-path"
    " --no-elf-needed --type-id-style hash"
)
# abidw's --headers-dir goes by a file's name alone, so it takes lib/record/record.h for public.
PRIVATE_TYPES = """[suppress_type]
label = Artificial private types suppression specification
source_location_not_regexp = (include/amazons|^/usr)/
drop = yes
"""


def constants_of(root):
    """abidiff sees no macros, and no enum that is only passed as bits."""
    headers = "".join(path.read_text("utf-8") for path in root.glob("include/amazons/*.h"))
    found = re.findall(r"(?:^#define |^ +)(AMZ_\w+) +(?:= +)?\(?(-?\d\w*)", headers, re.MULTILINE)
    return {f"{name} {value}" for name, value in found if "VERSION" not in name}


def build(root, folder):
    """Have Meson build the library as it ships, but for debugging. Return its path."""
    settings = os.environ | {"CC": "gcc", "CFLAGS": ""}
    setup = ["meson", "setup", *SETUP.split(), folder, root]
    subprocess.run(setup, env=settings, stdout=subprocess.DEVNULL, check=True)
    subprocess.run(["meson", "compile", "-C", folder, "amazons:shared_library"], check=True)
    return folder / "lib/libamazons.so"


def dump(library, abi):
    private = library.with_name("private.ini")
    private.write_text(PRIVATE_TYPES)
    command = [*DUMP.split(), "--suppressions", private, "--out-file", abi, library]
    subprocess.run(command, check=True)


def differences(abi):
    """Compare a dump or a library with each release."""
    for release in RELEASES:
        command = ["abidiff", "--no-added-syms", release / "libamazons.abi", abi]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            yield f"abidiff: {done.stdout}{done.stderr}"


def breaks(root, library):
    """Return what a program built against a release would notice."""
    dump(library, abi := library.with_name("abi"))
    tree = ElementTree.parse(abi)
    typed = {node.get("elf-symbol-id", "").split("@")[0] for node in tree.iter("function-decl")}
    symbols = {node.get("name") for node in tree.iter("elf-symbol")}
    pinned = set().union(*((old / "constants.txt").read_text().splitlines() for old in RELEASES))
    found = [f"no type for {name}" for name in sorted(symbols - typed)]
    found += [f"lost {line}" for line in sorted(pinned - constants_of(root))]
    return "\n".join([*found, *differences(abi)])


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)


class Abi(InFolder):
    def test_nothing_has_changed(self):
        self.assertTrue(RELEASES)
        self.assertEqual(breaks(ROOT, build(ROOT, self.folder)), "")

    @unittest.skipUnless(BUILT.exists(), "this build has no shared library")
    def test_this_build_has_each_symbol_in_its_version(self):
        subprocess.run(["strip", "--strip-debug", BUILT, "-o", self.folder / "lib.so"], check=True)
        self.assertEqual("".join(differences(self.folder / "lib.so")), "")


class Gate(InFolder):
    def build_changed(self, *changes):
        """Build a copy of the tree in which each pattern is replaced."""
        ignored = shutil.ignore_patterns(".*", "build", "build-*", "node_modules", "tests", "doc")
        self.root = shutil.copytree(ROOT, self.folder / "source", ignore=ignored)
        files = [*self.root.rglob("*.[ch]"), self.root / "lib/amazons.map"]
        for pattern, new in changes:
            found = [path for path in files if re.search(pattern, path.read_text("utf-8"))]
            self.assertTrue(found, pattern)
            for path in found:
                path.write_text(re.sub(pattern, new, path.read_text("utf-8")), "utf-8")
        return build(self.root, self.folder / "build")

    def test_additions_and_private_changes_pass_but_not_without_types(self):
        library = self.build_changed(
            (r"(?s)(struct amz_(game|record) \{.*?\n)\};", r"\1 long more; };"),
            (r"AMZ_NOTATION_BOTZONE = 5", r"AMZ_NOTATION_NEW = 6,\n    \g<0>"),
            (r"const char \*amz_version\(void\)\n", r"AMZ_API void amz_new(void) {}\n\g<0>"),
            (r"amz_version;", r"\g<0> amz_new;"),
        )
        self.assertEqual(breaks(self.root, library), "")
        self.assertNotIn("amzi_", library.with_name("abi").read_text())
        subprocess.run(["strip", "--strip-debug", library.resolve()], check=True)
        self.assertIn("no type for amz_new", breaks(self.root, library))

    def test_each_kind_of_break_is_named(self):
        library = self.build_changed(
            (r"(amz_game_nth_move\(const amz_game \*game, )size_t", r"\1uint16_t"),
            (r"reserved\[5\]", "reserved[7]"),
            (r"AMZ_DRAW = 3", "AMZ_DRAW = 4"),
            (r"AMZ_LAYER_CHECK = 4", "AMZ_LAYER_CHECK = 8"),
            (r"amz_game_max_moves;", ""),
        )
        found = breaks(self.root, library)
        for name in ["amz_game_nth_move", "struct amz_error", "AMZ_DRAW", "amz_game_max_moves"]:
            self.assertIn(name, found.partition("abidiff")[2])
        self.assertIn("lost AMZ_LAYER_CHECK 4", found)


def write(release):
    release.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        dump(build(ROOT, Path(folder)), release / "libamazons.abi")
    lines = sorted(constants_of(ROOT))
    (release / "constants.txt").write_text("".join(f"{line}\n" for line in lines))


if __name__ == "__main__":
    if not (shutil.which("abidiff") and shutil.which("gcc") and platform.machine() == "x86_64"):
        print("it needs abigail-tools and GCC on x86-64")
        sys.exit(77)
    if sys.argv[1:2] == ["--write"]:
        write(Path(sys.argv[2]))
    else:
        unittest.main(verbosity=2)
