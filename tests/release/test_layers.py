# SPDX-License-Identifier: MIT
"""The C sources keep to the layers of doc/architecture.md."""

import graphlib
import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMENT_OR_STRING = re.compile(r"""/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", re.DOTALL)
FUNCTION = r"^(?!static|typedef|AMZI_INLINE|#)\w[^;(){}=]*?\b(\w+)\([^;{}]*\)"


def read_sources(folder):
    """Return each file's text by the name under which it is included."""
    paths = sorted(set((ROOT / folder).rglob("*.[ch]")) - set(ROOT.glob("lib/javascript/*.c")))
    return {path.relative_to(ROOT / folder).as_posix(): path.read_text("utf-8") for path in paths}


def code(text):
    return COMMENT_OR_STRING.sub("", text)


def includes(text):
    return re.findall(r'^#include "(.+)"', text, re.MULTILINE)


def declared(header):
    functions = re.findall(FUNCTION + ";", code(header), re.MULTILINE)
    tables = re.findall(r"^(?:AMZI_EXTERN|extern) (.*?);", code(header), re.MULTILINE | re.DOTALL)
    return set(functions) | set(
        re.findall(r"(\w+)(?:\[[^]]*\])*,", "".join(t + "," for t in tables))
    )


def defined(source):
    functions = re.findall(FUNCTION + r"\n\{", code(source), re.MULTILINE)
    lines = re.findall(r"^(?!static|typedef)\w.*", code(source), re.MULTILINE)
    tables = re.findall(r"(\w+)(?:\[[^]]*\])* ?[=;,]", "\n".join(lines))
    return set(functions) | set(tables)


def dependencies(sources, prefix=""):
    """Map each file to those that it includes, or whose functions of that prefix it calls."""
    homes = {
        function: name
        for name, text in sources.items()
        for function in re.findall(FUNCTION + r"\n\{", code(text), re.MULTILINE)
    }
    graph = {}
    for name, text in sources.items():
        used = set(re.findall(rf"\b({prefix}\w+)\(", code(text))) - declared(text)
        graph[name] = ({homes[word] for word in used & homes.keys()} | set(includes(text))) - {name}
    return graph


def folder_of(module):
    return module.partition("/")[0]


def layers():
    """Return the needs of each folder, in the order of the manual's table."""
    page = (ROOT / "doc/architecture.md").read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)/` \|.*\|(.*)\|$", page, re.MULTILINE)
    return {folder: set(re.findall(r"\w+", needs)) for folder, needs in rows}


class Layers(unittest.TestCase):
    def test_each_folder_uses_just_what_the_manual_says_it_needs(self):
        used = {}
        for module, others in dependencies(read_sources("lib"), "amz_").items():
            used.setdefault(folder_of(module), set()).update(map(folder_of, others))
        self.assertEqual(used.keys(), layers().keys())
        for folder, needs in layers().items():
            with self.subTest(folder):
                self.assertEqual(used[folder] - {folder, "base"}, needs)

    def test_a_folder_needs_only_folders_above_it(self):
        above = set()
        for folder, needs in layers().items():
            self.assertLessEqual(needs, above, folder)
            above.add(folder)

    def test_no_files_use_each_other_in_a_circle(self):
        for folder in ("lib", "tools/amazons"):
            with self.subTest(folder):
                try:
                    graphlib.TopologicalSorter(dependencies(read_sources(folder))).prepare()
                except graphlib.CycleError as circle:
                    self.fail(" is used by ".join(circle.args[1]))

    def test_what_a_header_declares_its_folder_defines(self):
        for folder in ("lib", "tools/amazons"):
            sources = read_sources(folder)
            for name in (name for name in sources if name.endswith(".h")):
                with self.subTest(name):
                    beside = (other for other in sources if Path(other).parent == Path(name).parent)
                    found = (defined(sources[other]) for other in beside if other.endswith(".c"))
                    self.assertEqual(declared(sources[name]).difference(*found), set())

    def test_programs_use_the_public_interface_alone(self):
        for folder in ("tools/amazons", "examples"):
            sources = read_sources(folder)
            for name, text in sources.items():
                self.assertLessEqual(set(includes(text)), sources.keys(), name)
                self.assertNotIn("amzi_", text, name)


if __name__ == "__main__":
    unittest.main(verbosity=2)
