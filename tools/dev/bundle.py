# SPDX-License-Identifier: MIT
"""Make one source file of a C or C++ program and the parts of libamazons that it uses.

The file goes to standard output, and its size to standard error. The program's own code stays as
it is written, and the headers that it includes in quotes from beside it are written in.
"""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path

from c_source import files, frame
from c_source.compact import compact
from c_source.parts import Library

TITLE = "/* libamazons, compacted. SPDX-License-Identifier: MIT */\n"
END = "/* The end of libamazons. */\n"
SEARCHES = {"amz_engine_search", "amz_engine_analyze"}
NETWORKS_TOLD = {"full": "with its", "small": "with small", "none": "without its"}
READS_RECORDS = "amz_reader_next"  # a file may hold either game

# Bytes that are not UTF-8, such as comments in GBK, pass through unchanged.
ENCODING = {"encoding": "utf-8", "errors": "surrogateescape"}
LIBRARY_HEADER = re.compile(r"amazons/\w+\.h|amazons\.h")
ON_THE_SITE = ("jsoncpp/json.h", "nlohmann/json.hpp")  # Botzone has these; authors keep copies

_COMMENT = r"/\*.*?\*/|//[^\r\n]*"
_LITERAL = r"""R"(?P<tag>[^\s(]{0,16})\(.*?\)(?P=tag)"|"(?P<string>(?:\\.|[^"\\\n])*)"|'\\?.'"""
_INCLUDE = r"""include[ \t]*(?P<header><[^>\n]+>|"[^"\n]+")"""
_DIRECTIVE = rf"^[ \t]*\#[ \t]*(?:{_INCLUDE}|(?P<once>pragma[ \t]+once))"
_PIECE = re.compile(f"{_DIRECTIVE}|{_COMMENT}|{_LITERAL}", re.DOTALL | re.MULTILINE)
_FEATURE_MACRO = re.compile(r"^[ \t]*#[ \t]*define[ \t]+_\w+_SOURCE\b[\w \t]*", re.MULTILINE)
_USUAL_GAME = re.compile(r"amz_game_new\s*\(\s*((NULL|nullptr|0)\s*,\s*){2}")


class BundleError(Exception):
    """The program cannot be bundled."""


class Program:
    """The text of a program with its own headers written in, and the library's taken out.

    It is searched for names but not parsed, so it may be any C or C++.
    """

    def __init__(self, path: Path) -> None:
        self._includes_library = False
        self._open: list[Path] = []
        self._only_once: set[Path] = set()
        self.text = self._expand(path)
        if not self._includes_library:
            raise BundleError(f"{path} does not include <amazons/amazons.h>")

        code = _PIECE.sub(lambda piece: " " if piece[0][0] == "/" else '""', self.text)
        self.names = set(re.findall(r"\w+", code))
        self.strings = [piece["string"] for piece in _PIECE.finditer(self.text) if piece["string"]]
        self.starts_the_usual_game = bool(_USUAL_GAME.search(code))
        # They must come before the first system header, which will be the library's.
        self.feature_macros = [line.strip() + "\n" for line in _FEATURE_MACRO.findall(code)]

    def to_bytes(self) -> bytes:
        return self.text.encode(**ENCODING)

    def _expand(self, path: Path) -> str:
        if path.resolve() in (*self._open, *self._only_once):
            return ""
        text = path.read_bytes().decode(**ENCODING).removeprefix("\ufeff")
        if "\0" in text:
            raise BundleError(f"{path} is not source code, or is in UTF-16: save it as UTF-8")
        self._open.append(path.resolve())
        text = _PIECE.sub(lambda piece: self._replace(piece, path), text)
        self._open.pop()
        return text

    def _replace(self, piece: re.Match[str], path: Path) -> str:
        if piece["once"]:
            self._only_once.add(path.resolve())
            return ""
        if not piece["header"]:
            return piece[0]
        name = piece["header"][1:-1]
        if LIBRARY_HEADER.fullmatch(name):
            self._includes_library = True
            return ""
        if piece["header"][0] == "<" or name in ON_THE_SITE:
            return piece[0]
        beside = path.parent / name
        return self._expand(beside) + "\n" if beside.is_file() else piece[0]


def variant_rules() -> dict[str, str]:
    """Return "AMAZONS" or "CHESS" for each variant, from the library's own table."""
    table = files.read(files.ROOT / "lib/game/variant.c")
    return dict(re.findall(r'\{"([\w-]+)", AMZ_RULES_(\w+),', table))


def why_chess_is_kept(program: Program) -> str | None:
    """Return None if the program is seen to play only Amazons."""
    rules = variant_rules()
    spelled = (re.sub(r"[\s_]+", "-", text.strip().lower()) for text in program.strings)
    named = {rules[name] for name in spelled if name in rules}
    if "CHESS" in named:
        return "the program names a variant of it"
    if READS_RECORDS in program.names:
        return "the program reads records"
    if not named and not program.starts_the_usual_game:
        return "the program names no variant; --no-chess leaves it out"
    return None


def library_part(program: Program, with_chess: bool, networks: str) -> str:
    if READS_RECORDS in program.names and not with_chess:
        raise BundleError(
            "--no-chess cannot be used with amz_reader_next(), which needs both games"
        )
    library = Library(with_chess, networks)
    public = {name for name in program.names if name.startswith(("amz_", "AMZ_"))}
    avoided = program.names if networks == "small" else None  # they need the shortest names
    directives, code = compact(library.parts_for(public), public, avoided)
    before = [TITLE, *program.feature_macros, frame.ASK_FOR_POSIX, directives]
    quiet_code = frame.START_QUIET + code + frame.STOP_QUIET
    return "".join([*before, frame.START_OPTIMIZING, quiet_code, frame.STOP_OPTIMIZING, END])


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("bundle", description=__doc__)
    parser.add_argument("file", metavar="FILE", type=Path, help="includes <amazons/amazons.h>")
    parser.add_argument(
        "--limit",
        metavar="N",
        type=int,
        help="fail, and write nothing, past N characters; CodinGame takes 100000",
    )
    parser.add_argument(
        "--chess",
        action=argparse.BooleanOptionalAction,
        help="keep or drop the rules of chess, whatever variants the program names",
    )
    parser.add_argument(
        "--networks",
        action=argparse.BooleanOptionalAction,
        help="keep or drop the engine's networks (default: the largest that fit --limit, if any)",
    )
    parser.add_argument("--depfile", nargs=2, type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.limit is not None and given.limit < 1:
        parser.error("--limit must be more than 0")
    return given


def bundle(given: argparse.Namespace) -> None:
    program = Program(given.file)
    reason = why_chess_is_kept(program)
    if given.chess is not None:
        reason = "--chess asks for it" if given.chess else None
    with_chess, has_engine = reason is not None, bool(program.names & SEARCHES)
    sizes = {None: ["full", "small", "none"], True: ["full", "small"], False: ["none"]}
    for networks in sizes[given.networks if has_engine else False]:
        library = library_part(program, with_chess, networks)
        if not given.limit or len(library) + len(program.text) <= given.limit:
            break

    size = len(library) + len(program.text)
    report = f"{size:,} characters: {len(program.text):,} of {given.file.name}, "
    report += f"and {len(library):,} of the library, "
    report += f"with chess, as {reason}" if reason else "without chess"
    if has_engine:
        report += f"; the engine is {NETWORKS_TOLD[networks]} networks"
    if given.limit and size > given.limit:
        raise BundleError(f"{size - given.limit:,} over the limit of {given.limit:,}, at {report}")
    sys.stdout.buffer.write(library.encode() + program.to_bytes())
    sys.stdout.flush()
    if given.depfile:
        depfile, target = map(Path, given.depfile)
        files.write_depfile(depfile, target, files.in_order())
    else:
        print(f"bundle: {report}", file=sys.stderr)


def main() -> None:
    try:
        bundle(read_arguments())
    except BundleError as error:
        sys.exit(f"bundle: {error}")
    except OSError as error:
        sys.exit(f"bundle: {error.filename or 'the output'}: {error.strerror}")


if __name__ == "__main__":
    main()
