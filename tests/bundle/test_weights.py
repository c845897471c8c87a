# SPDX-License-Identifier: MIT
"""The binary tables of weights: what training writes, and the C that is made of it."""

import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

DEV = Path(__file__).resolve().parents[2] / "tools/dev"
sys.path[:0] = [str(DEV), str(DEV / "training")]

import sources  # noqa: E402
from c_source.weights import as_initialiser  # noqa: E402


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
