# SPDX-License-Identifier: MIT
"""`./run bundle`, and the names that the library shows to a program in the same file."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["AMAZONS_BUILD_DIR"])
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
# Nothing here needs speed, and the library does not turn on optimisation in a debug build.
QUICK = "-DAMZ_DEBUG"
INCLUDE = "#include <amazons/amazons.h>\n"
KEYWORDS = {"alignas", "and", "asm", "main", "not", "or", "try", "xor"}
PUBLIC_FUNCTIONS = re.findall(r"(amz_\w+);", (ROOT / "lib/amazons.map").read_text())

SMALL_BOT = r"""
#include <amazons/amazons.h>
#include <stdio.h>

static amz_move moves[AMZ_MAX_MOVES];

int main(int argc, char **argv)
{
    amz_error error;
    amz_game *game = amz_game_new(argc > 1 ? argv[1] : "amazons-8x8", NULL, &error);
    if (!game)
        return puts(error.message) < 0;
    printf("%d moves\n", (int)amz_game_legal_moves(game, moves, AMZ_MAX_MOVES));
    if (amz_game_apply(game, amz_move_parse(game, "c1-c8/c1", &error), NULL) != AMZ_OK)
        puts(error.message);

    char text[AMZ_MOVE_TEXT_SIZE];
    amz_move move = amz_move_parse(game, "c1c5c1", NULL);
    amz_move_format(game, move, AMZ_NOTATION_BOTZONE, text, sizeof text);
    amz_game_apply(game, move, NULL);
    amz_game_undo(game);
    uint64_t seed = 1;
    printf("%s, %s\n", text, amz_game_playout(game, &seed) == AMZ_ONGOING ? "stuck" : "ended");
    return 0;
}
"""


def every_function(leave_out="$^"):
    names = [name for name in PUBLIC_FUNCTIONS if not re.match(leave_out, name)]
    casts = ", ".join(f"(amz_any){name}" for name in names)
    return f"{INCLUDE}typedef void (*amz_any)(void);\namz_any amz_all[] = {{{casts}}};\n"


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def run_here(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, check=False)

    def output(self, *command):
        done = self.run_here(*command)
        self.assertEqual(done.returncode, 0, done.stderr.decode(errors="replace")[:3000])
        return done.stdout.decode(errors="replace")

    def try_bundle(self, source, *flags):
        data = source if isinstance(source, bytes) else source.encode()
        (self.folder / "bot.c").write_bytes(data)
        return self.run_here(ROOT / "run", "bundle", "bot.c", *flags)

    def bundle(self, source, *flags):
        """Write bundle.c. Return its bytes, and the report."""
        done = self.try_bundle(source, *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        (self.folder / "bundle.c").write_bytes(done.stdout)
        return done.stdout, done.stderr.decode()

    def refusal(self, source, *flags):
        done = self.try_bundle(source, *flags)
        self.assertEqual((done.returncode, done.stdout), (1, b""))
        return done.stderr.decode()


class Bundles(InFolder):
    def test_a_small_bot_fits_and_plays_by_the_rules(self):
        text, report = self.bundle(SMALL_BOT)
        self.assertLessEqual(len(text), 50_000)
        self.assertIn(f"{len(text):,} characters", report)
        self.assertIn("SPDX-License-Identifier: MIT", text.decode().splitlines()[0])
        self.assertTrue(text.decode().endswith(SMALL_BOT.partition(INCLUDE)[2]))
        self.output("c++", "-std=c++17", *STRICT, "-x", "c++", "bundle.c", "-o", "bot")
        self.assertEqual(
            self.output("./bot").splitlines(),
            ["1232 moves", "move c1-c8 is blocked by the black amazon on c8", "2 0 2 4 2 0, ended"],
        )
        self.assertIn("--chess", self.output("./bot", "royal-amazon-chess"))
        self.assertNotRegex(text.decode(), r"rnb|attacked|promot")

    def test_the_contest_bots_fit_codingame_and_answer(self):
        manual = re.search(r"(?s)```c\n(.*?)```", (ROOT / "doc/contests.md").read_text())[1]
        examples = [ROOT / "examples/contests" / name for name in ["codingame.c", "tree_search.c"]]
        for source in [manual, *(path.read_text() for path in examples)]:
            self.assertLessEqual(len(self.bundle(source, "--limit=100000")[0]), 100_000)
            self.output("c++", "-std=c++17", QUICK, "-x", "c++", "bundle.c", "-o", "bot")
            turn = "8 w -------w -------. " + "-------- " * 5 + "b.------ null 1"
            self.assertEqual(self.output("sh", "-c", f"printf '%s\\n' {turn} | ./bot"), "h8h7h8\n")

    def test_the_networks_shrink_and_then_go_to_fit_a_limit(self):
        source = (ROOT / "examples/contests/codingame.c").read_text()
        self.assertIn("with small networks", self.bundle(source, "--limit=100000")[1])
        self.assertIn("without its networks", self.bundle(source, "--limit=96000")[1])
        self.assertIn("without its networks", self.bundle(source, "--no-networks")[1])
        self.assertIn("with small networks", self.refusal(source, "--networks", "--limit=96000"))

    def test_the_small_networks_beat_the_engine_without_any(self):
        source = (ROOT / "examples/contests/codingame.c").read_text()
        source = source.replace("set_seconds(limits, ", "set_nodes(limits, 15000 * ")
        for name, flag in [("small", "--limit=100000"), ("none", "--no-networks")]:
            self.bundle(source, flag)
            self.output("cc", "-std=c11", QUICK, *STRICT, "bundle.c", "-o", name)
        players = ["bot=./small,seconds=60", "bot=./none,seconds=60"]
        shown = self.output(ROOT / "run", "match", "--site=codingame", "--games=20", *players)
        self.assertGreaterEqual(int(re.search(r"\+(\d+) =0", shown)[1]), 16)

    def test_a_flag_keeps_chess(self):
        self.bundle(SMALL_BOT, "--chess")
        self.output("cc", "-std=c11", QUICK, *STRICT, "bundle.c", "-o", "bot")
        self.assertIn("20 moves", self.output("./bot", "chess"))

    def test_the_variants_that_are_named_decide_on_chess(self):
        for code, with_chess in [
            ('amz_game_new("Amazons 8x8", 0, 0) /* no "chess" */', False),
            ("amz_game_new(NULL, nullptr, &error)", False),
            ('amz_game_new(fast ? "amazons" : "royal_amazon_chess", 0, 0)', True),
            ("amz_game_new(argv[1], 0, 0)", True),
            ("amz_game_new(NULL, fen, 0)", True),
            ('amz_game_new("amazons", 0, 0); amz_reader_next()', True),
        ]:
            with self.subTest(code):
                text, report = self.bundle(INCLUDE + code)
                self.assertEqual(b"rnbqkbnr" in text, with_chess)
                self.assertIn("with chess" if with_chess else "without chess", report)

    def test_the_engine_chooses_as_in_the_library(self):
        source = (ROOT / "tests/bench/bundled.c").read_text()
        source = re.sub(r"(measure\(.*, )\d+\)", r"\g<1>1)", source).replace("20000", "300")
        self.bundle(source.replace("ROUNDS = 5", "ROUNDS = 1"))
        self.output("cc", "-std=c11", QUICK, "bundle.c", "-o", "bundled")
        library = [f"-L{BUILD}/lib", "-lamazons", f"-Wl,-rpath,{BUILD}/lib"]
        self.output("cc", f"-I{ROOT}/include", "bot.c", *library, "-o", "linked")
        bundled, linked = (
            re.sub(r"\t.*\t", " ", self.output(f"./{p}")) for p in ["bundled", "linked"]
        )
        self.assertEqual(bundled, linked)
        self.assertIn("the engine", bundled)

    def test_every_function_compiles(self):
        compilers = [["cc", "-std=c11"], ["c++", "-std=c++17", "-x", "c++"]]
        compilers += [["clang", "-std=c11"]] if shutil.which("clang") else []
        for leave_out, flag in [("$^", "--chess"), ("amz_reader", "--no-chess")]:
            self.bundle(every_function(leave_out), flag)
            for compiler in compilers:
                self.output(*compiler, *STRICT, "-fsyntax-only", "bundle.c")

    def test_a_part_declares_each_name_before_its_use(self):
        sys.path.insert(0, str(ROOT / "tools/dev"))
        from c_source.declarations import defined_names
        from c_source.parts import Library

        library = Library(with_chess=False)
        for function in PUBLIC_FUNCTIONS[::7]:
            known = set()
            for part in library.parts_for([function]):
                known.update(defined_names(part.tokens))
                if not part.is_directive:
                    self.assertLessEqual(library.uses(part), known, function)


class TheAuthorsCode(InFolder):
    def test_it_stays_byte_for_byte(self):
        code = (
            "// 亚马逊棋\r\n".encode("gbk")
            + b'const char *text = R"(\r\n#include <amazons/amazons.h>\r\n)";\r\n'
            + b"/*\r\n#include <amazons/game.h>\r\n*/ char quote = '\"'; int many = 1'000;"
        )
        text, _ = self.bundle(b'\xef\xbb\xbf # include "amazons/amazons.h"\r\n' + code)
        self.assertTrue(text.endswith(b"*/\n\r\n" + code))
        self.assertNotIn(b"\xef\xbb\xbf", text)

    def test_its_headers_are_written_in_but_not_the_sites(self):
        (self.folder / "jsoncpp").mkdir()
        (self.folder / "jsoncpp/json.h").write_text("int copy_of_jsoncpp;")
        (self.folder / "mine.h").write_text(f'#pragma once\n{INCLUDE}#include "mine.h"\nint mine;')
        text, _ = self.bundle('#include "mine.h"\n#include "mine.h"\n#include "jsoncpp/json.h"\n')
        self.assertEqual(text.count(b"int mine;"), 1)
        self.assertTrue(text.endswith(b'#include "jsoncpp/json.h"\n'))

    def test_its_feature_macros_still_come_first(self):
        code = (
            "#define _GNU_SOURCE\n#include <string.h>\nchar *(*end)(const char *, int) = strchrnul;"
        )
        self.bundle(f"{code}\n{INCLUDE}void *game(void) {{ return amz_game_new(0, 0, 0); }}\n")
        self.output("cc", "-std=c11", "-Werror", "-fsyntax-only", "bundle.c")

    def test_refusals(self):
        self.assertIn("bot.c does not include <amazons/amazons.h>", self.refusal(f"// {INCLUDE}"))
        self.assertIn("UTF-16", self.refusal(INCLUDE.encode("utf-16")))
        self.assertIn("--no-chess", self.refusal(INCLUDE + "amz_reader_next", "--no-chess"))
        done = self.run_here(ROOT / "run", "bundle", "lost.c")
        self.assertEqual(done.stderr, b"bundle: lost.c: No such file or directory\n")

    def test_the_limit_is_exact(self):
        size = len(self.bundle(SMALL_BOT)[0])
        self.bundle(SMALL_BOT, "--limit", str(size))
        self.assertIn("1 over the limit", self.refusal(SMALL_BOT, "--limit", str(size - 1)))


class Names(InFolder):
    """After the library, a program may declare any name that the system's headers leave to it."""

    def check(self, file):
        text = (self.folder / file).read_text()
        system = re.findall(r"#include <(?!windows|stdatomic|arm_neon|wasm_simd|immintrin).*", text)
        (self.folder / "system.cpp").write_text("\n".join(system))
        macros = re.findall(r"(?m)^#define (\w+)", self.output("c++", "-E", "-dM", "-xc++", file))
        of_system = self.output("c++", "-E", "-dD", "system.cpp")
        taken = set(re.findall(r"\w+", of_system)) | KEYWORDS

        code = re.sub(r'(?s)/\*.*?\*/|"(\\.|[^"\\\n])*"', "", text)
        words = set(re.findall(r"\b[A-Za-z]\w*", code))
        free = {word for word in words - taken if not re.match(r"(?i)amzi?_", word)}
        self.assertGreater(len(free), 200)
        self.assertEqual(free & set(macros), set())
        own = "".join(f"struct {word} {{ int member; }} {word};\n" for word in sorted(free))
        (self.folder / "with_names.cpp").write_text(text + own)
        self.output("c++", "-std=c++17", "-fsyntax-only", "with_names.cpp")

    def test_in_a_bundle(self):
        self.bundle(every_function())
        self.check("bundle.c")

    def test_in_the_one_file_build(self):
        parts = [(BUILD / "lib" / name).read_text() for name in ["amazons.h", "amazons.c"]]
        (self.folder / "pasted.c").write_text("".join(parts))
        self.check("pasted.c")


if __name__ == "__main__":
    unittest.main(verbosity=2)
