# SPDX-License-Identifier: MIT
"""The declarations of the library that a program needs: tree shaking."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from . import files, small_networks
from .branches import fold
from .declarations import (
    Condition,
    Declaration,
    cut_file,
    defined_names,
    enumerators,
    outer_names,
    type_names,
)
from .tokens import Tokens, after_brackets, cut, interleave

WITHOUT_CHESS = dict.fromkeys(["AMZI_WITH_CHESS", "amzi_is_chess", "amzi_are_chess_rules"], "false")
# What each size of the networks takes as false.
NETWORKS = {"full": [], "small": ["AMZI_WITH_FULL_NETWORKS"], "none": ["AMZI_WITH_NETWORKS"]}
AMAZONS_NETWORKS = files.ROOT / "lib/engine/amazons/network.c"
DEBUG_CALLS = ("AMZI_ASSERT",)
_AVX_512 = re.compile(r"(?ms)^#if AMZI_X86_512\n.*?^#endif\n")


def text_of(file: Path, networks: str) -> str:
    text = files.OWN_INCLUDE.sub("", files.read(file))
    if networks != "small":
        return text
    # The engine gains little from AVX-512, whose code makes room for the weights.
    text = _AVX_512.sub("", text).replace("#define AMZI_X86_512 1", "#define AMZI_X86_512 0")
    text = small_networks.TABLE.sub("", text)
    return small_networks.in_place_of(text) if file == AMAZONS_NETWORKS else text


def whole_library(with_chess: bool, networks: str) -> Iterator[Declaration]:
    values = ({} if with_chess else WITHOUT_CHESS) | dict.fromkeys(NETWORKS[networks], "false")
    for file in files.in_order():
        tokens, _ = cut(text_of(file, networks))
        for declaration in cut_file(file, tokens):
            if not declaration.is_directive:
                code = [token for token in declaration.tokens if token != "AMZ_API"]
                changes = any(token in values or token in DEBUG_CALLS for token in code)
                declaration.tokens = fold(code, values, DEBUG_CALLS) if changes else code
            if declaration.tokens[0] != "#undef":
                yield declaration


def _without_unused_enumerators(tokens: Tokens, used: set[str]) -> Tokens:
    members = enumerators(tokens)
    if not members or any(len(member) != 3 or not member[2].isdigit() for member in members):
        return tokens
    # The greatest stays, as C++ takes the range of an enum from it.
    greatest = max(members, key=lambda member: int(member[2]))
    kept = [member for member in members if member[0] in used or member is greatest]
    start = tokens.index("{")
    end = after_brackets(tokens, start) - 1
    return tokens[: start + 1] + interleave(kept, ",") + tokens[end:]


class Library:
    def __init__(self, with_chess: bool, networks: str = "full") -> None:
        self.declarations = list(whole_library(with_chess, networks))
        self.types = {name for each in self.declarations for name in type_names(each.tokens)}
        self.by_name: dict[str, list[Declaration]] = defaultdict(list)
        for declaration in self.declarations:
            for name in defined_names(declaration.tokens):
                self.by_name[name].append(declaration)

    def uses(self, declaration: Declaration) -> set[str]:
        names = outer_names(declaration.tokens, self.types) - set(defined_names(declaration.tokens))
        return (names | set(declaration.condition_tokens)) & self.by_name.keys()

    def reach(self, roots: Iterable[str]) -> set[str]:
        """Return those of the roots that the library defines, and all the names that they need."""
        return files.closure(
            self.by_name.keys() & roots,
            lambda name: (used for each in self.by_name[name] for used in self.uses(each)),
        )

    def system_includes(self, parts: Sequence[Declaration]) -> list[Declaration]:
        """Return, once each, the directives for the system in the files of these parts."""
        seen = files.closure([files.PUBLIC_HEADER, *(part.file for part in parts)], files.includes)
        found = {
            (each.conditions, tuple(each.tokens)): each
            for each in reversed(self.declarations)
            if each.file in seen and each.is_directive and not defined_names(each.tokens)
        }
        return list(found.values())

    def without_spare_prototypes(self, parts: Sequence[Declaration]) -> list[Declaration]:
        defined: dict[tuple[Condition, ...], set[str]] = defaultdict(set)
        used_early: set[str] = set()
        for part in parts:
            if part.is_directive:  # a macro may be used anywhere
                used_early |= self.uses(part)
            elif not part.is_prototype:
                used_early |= self.uses(part) - defined[()] - defined[part.conditions]
                defined[part.conditions].update(defined_names(part.tokens))
        return [
            part
            for part in parts
            if not part.is_prototype or used_early.intersection(defined_names(part.tokens))
        ]

    def parts_for(self, roots: Iterable[str]) -> list[Declaration]:
        """Return what defines the roots and all that they need, in an order that compiles."""
        names = self.reach(roots)
        if "amzi_value_rows" in names:  # nothing calls the function that fills the small networks
            names = self.reach({*names, small_networks.UNPACKER})
        includes = self.system_includes([each for name in names for each in self.by_name[name]])
        names = self.reach(names.union(*(each.condition_tokens for each in includes)))
        parts = [
            replace(each, tokens=_without_unused_enumerators(each.tokens, names))
            for each in self.declarations
            if names.intersection(defined_names(each.tokens)) or each in includes
        ]
        return self.without_spare_prototypes(parts)
