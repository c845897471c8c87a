# SPDX-License-Identifier: MIT
"""The rewriting of C: dead branches in the forms that could go wrong, and tables of weights."""

import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/dev"))
sys.path.insert(1, str(Path(sys.path[0], "training")))
import sources
from c_source.branches import fold
from c_source.tokens import cut, join
from c_source.weights import as_initialiser

FOLDED = {
    "return chess(p) ? a : b ? c : d;": "return b?c:d;",
    "return !chess(p) ? a ? b : c : d;": "return a?b:c;",
    "x = 1 + (chess(p) ? f(a, b) : g(c));": "x=1+(g(c));",
    "if (p && chess(p)) a(); else if (q) b(); else c();": "if(q)b();else c();",
    "if (!p || !chess(p)) return 0; a(); return 1;": "return 0;",
    "if (take(p) && chess(p) && a()) b();": "if(take(p)&&false)b();",
    "return p && !chess(p);": "return p&&true;",
    "if (p) if (chess(p)) a(); b();": "if(p);b();",
    "if (p) if (chess(p)) a(); else if (q) b(); else ; else c();": "if(p){if(q)b();else;}else c();",
    "for (;;) check(p); a();": "for(;;);a();",
    "while (p) return 1; return 2;": "while(p)return 1;return 2;",
    "switch (p) { case 1: if (!chess(p)) return 1; a(); case 2: b(); } c();": (
        "switch(p){case 1:return 1;case 2:b();}c();"
    ),
    "x = a - -b + 0xE + 1 & &c / *d;": "x=a- -b+0xE +1& &c/ *d;",
}


class Branches(unittest.TestCase):
    def test_folding(self):
        for body, expected in FOLDED.items():
            with self.subTest(body):
                tokens, _ = cut(f"int f(void) {{ {body} }}\n")
                folded = fold(tokens, {"chess": "false"}, ["check"])
                self.assertEqual(join(folded), f"int f(void){{{expected}}}")


class Tables(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.table = Path(folder.name, "rows.bin")

    def test_training_writes_little_endian_and_the_build_reads_it(self):
        with mock.patch.object(sources, "ENGINE", self.table.parent):
            sources.write_table(".", "rows", [[1, -2], [258, -32768]])
        self.assertEqual(self.table.read_bytes(), bytes.fromhex("0200 0100 feff 0201 0080"))
        self.assertEqual(as_initialiser(self.table), "{1,-2},\n{258,-32768},\n")

    def test_an_empty_file_is_zeros(self):
        self.table.touch()
        self.assertEqual(as_initialiser(self.table), "{0},\n")

    def test_a_damaged_file_is_refused(self):
        for data in ["02", "0200 0100", "0000 0100"]:
            self.table.write_bytes(bytes.fromhex(data))
            with self.subTest(data), self.assertRaisesRegex(ValueError, "rows.bin"):
                as_initialiser(self.table)


if __name__ == "__main__":
    unittest.main(verbosity=2)
