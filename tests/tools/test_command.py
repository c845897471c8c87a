# SPDX-License-Identifier: MIT
"""The amazons command, run as a user runs it."""

import os
import shutil
import unittest
from pathlib import Path
from xml.etree import ElementTree

from command import AMAZONS, ROOT, SAMPLE, InFolder, run

SUBCOMMANDS = ["play", "replay", "convert", "analyze", "review", "moves", "perft", "random", "uci"]
RECORDS = Path(os.environ.get("AMAZONS_TEST_RECORDS", ROOT.parent / "shared/records")).resolve()
SMALL = "FEN: Q2/2q\n1. a2-b2/a2 c1-b1/c1"
PGN_EXTRACT = shutil.which("pgn-extract", path=f"{os.environ['PATH']}:/usr/games")


class Command(InFolder):
    def test_each_has_help_and_refuses_bad_input(self):
        for name in SUBCOMMANDS:
            depth = ["1"] if name == "perft" else []
            self.assertIn(f"Usage: amazons {name}", self.output(name, "--help"))
            self.assert_refused("unknown option", name, "--nonsense")
            self.assert_refused("unknown variant", name, "--variant", "go", *depth)
            self.assert_refused("column 4", name, "--fen", "Q1 x", *depth)

    def test_version_and_help(self):
        version = self.output("--version").split()
        self.assertEqual(version[0], "amazons")
        self.assertIn(f"version: '{version[1]}'", (ROOT / "meson.build").read_text())
        self.assertEqual(self.output("help"), self.output("--help"))
        for name in SUBCOMMANDS:
            self.assertIn(f"\n  {name} ", self.output("help"))
            self.assertEqual(self.output("help", name), self.output(name, "-h"))

    def test_a_missing_or_unknown_subcommand_gets_the_list(self):
        self.assert_refused("(?s)give a command.*replay")
        self.assert_refused("(?s)unknown command 'reply'.*replay", "reply")
        self.assert_refused("unknown command 'reply'", "help", "reply")
        self.assert_refused("give a command before '--fen'", "--fen", "Q1/1q", "moves")

    def test_the_forms_of_arguments(self):
        self.assertEqual(self.output("perft", "2", "--variant", "chess"), "400\n")
        self.assert_refused(r"^amazons moves: --fen needs a value\n\Z", "moves", "--fen")
        for word in ["--var=chess", "--divide=1", "--seed=1"]:
            self.assert_refused(f"unknown option '{word}'", "perft", word, "1")
        self.assert_refused("whole number", "perft", "-1")
        self.assert_refused("unexpected argument '2'", "perft", "1", "2")
        self.assert_refused("cannot read .?--help", "replay", "--", "--help")

    def test_each_protocol_is_a_program_under_any_name(self):
        for name, question, reply in [
            ("uci", "uci", "uciok"),
            ("xboard", "protover 2", "done=1"),
            ("sau", "name?", "name libamazons"),
        ]:
            program = AMAZONS.with_name(f"amazons-{name}")
            self.assertEqual(self.output("--help", program=program), self.output(name, "--help"))
            renamed = Path("engine").absolute()
            renamed.symlink_to(program)
            self.assertIn(reply, self.output(program=renamed, text=f"{question}\n"))
            renamed.unlink()

    @unittest.skipUnless(Path("/dev/full").exists(), "there is no /dev/full")
    def test_a_full_disk_is_reported(self):
        for arguments in [["convert", SAMPLE], ["replay", SAMPLE], ["moves"], ["random"]]:
            with Path("/dev/full").open("w") as full:
                self.assert_fails("cannot write", *arguments, stdout=full)

    def test_moves(self):
        self.assertEqual(len(self.output("moves").splitlines()), 2176)
        self.assertIn("Ac3\n", self.output("moves", "--variant", "royal-amazon-chess"))

    def test_perft_divides(self):
        lines = self.output("perft", "--variant=chess", "--divide", "3").splitlines()
        self.assertEqual((len(lines), lines[-1]), (21, "8902"))
        self.assertIn("e4: 600", lines)
        self.assert_refused("too great", "perft", "1000")

    def test_random_games_replay_to_their_result(self):
        for variant in ["amazons", "amazons-6x6", "royal-amazon-chess"]:
            for notation in ["standard", "uci", "san", "long", "words", "botzone"]:
                game = self.output("random", "--variant", variant, "--notation", notation)
                done = run("replay", text=game)
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertIn(f"({game.split()[-1]})", done.stdout)
        self.assertNotEqual(self.output("random", "--seed", "2"), self.output("random"))

    def test_replay_of_the_sample_game(self):
        shown = self.output("replay", SAMPLE)
        self.assertIn("2kr3A/ppp1ap1p/2n2npb/4p3/3PP1b1/1P1P1N2/PB1NBPPP/R3K2R w KQ - 1 12", shown)
        self.assertIn("Black wins by checkmate", shown)

    def test_replay_names_the_place_of_a_bad_move(self):
        game = "1. d1-d7/g7\r\n   j7-f7/f8\r\n"
        self.assert_refused(":2:4: .*blocked by the arrow on g7", "replay", text=game)

    def test_a_bad_game_costs_only_itself(self):
        games = "1. e4 e5 1-0\n1. e5 *\n1. d4 0-1\n"
        shown = self.assert_fails(":2:4: game 2: White's move 1", "replay", text=games)
        self.assertIn("2 good, 1 bad", shown)
        self.assertEqual(run("convert", text=games).stdout.count("[Result"), 2)
        third = self.output("convert", "--game=3", "--to=list", text=games)
        self.assertEqual(third, "1. d4\n0-1\n\n")
        self.assert_refused("has 3 games", "replay", "--game=4", text=games)

    def test_convert_goes_round_the_formats(self):
        text = first = self.output("random", "--variant=amazons-6x6")
        for name in ["sgf", "pgn", "list"]:
            text = self.output("convert", "--to", name, text=text)
        self.assertEqual(text, f"Variant: amazons-6x6\n{first}\n")
        self.assert_refused("only Amazons", "convert", "--to=sgf", text="1. e4")
        self.assert_refused("not 'botzone'", "convert", "--to=botzone", text="1. e4")

    def test_convert_gives_positions(self):
        self.assertEqual(self.output("convert", "--to=cgsuite", text=SMALL), "#x.|.o#\n")
        fen = self.output("convert", "--to=fen", "--turn=1", text=SMALL)
        self.assertEqual(fen, "*Q1/2q b - - 1 1\n")
        picture = ElementTree.fromstring(self.output("convert", "--to=svg", "--flip", text=SMALL))
        self.assertEqual(picture.tag, "{http://www.w3.org/2000/svg}svg")
        self.assert_refused("only 2 turns", "convert", "--to=svg", "--turn=3", text=SMALL)

    def test_convert_animates_and_sizes_a_picture(self):
        def picture(*flags):
            return ElementTree.fromstring(self.output("convert", "--to=svg", *flags, text=SMALL))

        def glides(*flags):
            found = picture("--animate", *flags).findall(".//{*}animateTransform")
            return [glide.get("values").split(";")[-1] for glide in found]

        self.assertEqual(glides(), ["100 100", "100 0", "0 0", "200 100"])
        self.assertEqual(glides("--turn=1", "--flip"), ["100 100", "200 100"])
        self.assertEqual(glides("--turn=0"), [])
        sized = picture("--size=200")
        self.assertEqual((sized.get("width"), sized.get("height")), ("200", "150"))
        for flag in ["--size=0", "--size=16385"]:
            self.assert_refused("from 1 to 16384", "convert", "--to=svg", flag, text=SMALL)
        for flags in [["--animate"], ["--to=fen", "--size=9"]]:
            self.assert_refused("are for svg", "convert", *flags, text=SMALL)

    @unittest.skipUnless(PGN_EXTRACT, "pgn-extract is not installed")
    def test_pgn_extract_accepts_what_is_written(self):
        awkward = '[Event "a \\"b\\" \\\\ [c]"]\n1. e4! {&#123;x&#125; \\ "y"} ({z} 1. d4) e5 *\n'
        sources = [self.output("convert", text=awkward)]
        sources += [self.output("convert", text=self.output("random", "--variant=chess"))]
        for file in sorted(RECORDS.glob("pgn/*/*.pgn")):
            sources.append(run("convert", file).stdout)
        text = "".join(sources)
        done = run("-s", "--allownullmoves", program=PGN_EXTRACT, text=text)
        self.assertEqual(done.returncode, 0)
        self.assertEqual(done.stdout.count("[Result "), text.count("[Result "), done.stderr)

    @unittest.skipUnless(RECORDS.is_dir(), "the real records are not here")
    def test_replay_of_an_olympiad_game(self):
        shown = self.output("replay", RECORDS / "lists/olympiad-2000.txt")
        self.assertIn("Turns:   88", shown)
        self.assertIn("Black wins", shown)


if __name__ == "__main__":
    unittest.main(verbosity=2)
