# SPDX-License-Identifier: MIT
"""A file as a list of declarations, and the names that each of them defines and uses."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from pathlib import Path

from .tokens import (
    CLOSING,
    END_OF_DIRECTIVE,
    OPENING,
    Tokens,
    after_brackets,
    is_directive,
    outermost,
    split,
)

TAGS = ("struct", "union", "enum")
_AFTER_A_DECLARATOR = ("(", "[", "=", ",", ";", "{", "__attribute__")
_SYSTEM_TYPE = re.compile(r"void|bool|char|short|int|long|unsigned|float|double|\w+_t|__m\w+")
_SYSTEM_MACRO = re.compile(r"_.*|WIN32_LEAN_AND_MEAN")
_LIKE_A_FUNCTION = ("__attribute__", "static_assert", "AMZI_ALIGNED", "AMZI_PRINTF")
_INCLUDE_GUARD = re.compile(r"AMZI?_\w+_H")

# The directives of one conditional so far: its `#if`, and perhaps its `#else`.
Condition = tuple[tuple[str, ...], ...]


@dataclass
class Declaration:
    """A function, variable or type, or a directive other than a conditional."""

    file: Path
    conditions: tuple[Condition, ...]  # that it stands under, from the outermost
    tokens: Tokens

    @property
    def is_directive(self) -> bool:
        return is_directive(self.tokens[0])

    @property
    def is_prototype(self) -> bool:
        """Whether it only announces a function or variable that is defined elsewhere."""
        if self.is_directive or self.tokens[0] == "typedef" or "=" in self.tokens:
            return False
        return self.tokens[0] == "AMZI_EXTERN" or self.tokens[-2:] == [")", ";"]

    @property
    def condition_tokens(self) -> Tokens:
        return [token for lines in self.conditions for line in lines for token in line]


def _end_of_declaration(tokens: Tokens, start: int) -> int:
    if is_directive(tokens[start]):
        return tokens.index(END_OF_DIRECTIVE, start) + 1
    for index in outermost(tokens, start):
        is_function_body = tokens[index] == "{" and tokens[index - 1] == ")"
        if tokens[index] == ";" or is_function_body:
            return after_brackets(tokens, index)
    raise ValueError(f"a declaration does not end: {' '.join(tokens[start : start + 12])}")


def cut_file(file: Path, tokens: Tokens) -> Iterator[Declaration]:
    """Yield the declarations of a file. Its include guard is left out."""
    conditions: list[Condition] = []
    start = 0
    while start < len(tokens):
        end = _end_of_declaration(tokens, start)
        part, start = tokens[start:end], end
        is_guard = len(part) == 3 and _INCLUDE_GUARD.fullmatch(part[1])
        if part[0].startswith("#if"):
            conditions.append(() if is_guard else (tuple(part),))
        elif part[0] in ("#elif", "#else"):
            conditions[-1] += (tuple(part),)
        elif part[0] == "#endif":
            conditions.pop()
        elif not is_guard:
            yield Declaration(file, tuple(filter(None, conditions)), part)


def enumerators(tokens: Tokens) -> list[Tokens]:
    """Return the members of the enum that a declaration defines, each with its `= value`."""
    if "enum" not in tokens[:2] or "{" not in tokens:
        return []
    start = tokens.index("{")
    return list(filter(None, split(tokens[start + 1 : after_brackets(tokens, start) - 1], ",")))


def _declarators(tokens: Tokens) -> Iterator[str]:
    in_value = False
    for index in outermost(tokens[:-1] if tokens[-1] == ";" else tokens):
        token, following = tokens[index], tokens[index + 1 : index + 4]
        if token in ("=", ","):
            in_value = token == "="
        elif in_value or not token.isidentifier() or token in _LIKE_A_FUNCTION:
            continue
        elif following[:2] == ["(", "*"]:  # a pointer to a function
            yield following[2]
        elif following[0] in _AFTER_A_DECLARATOR and token not in TAGS:
            yield token


def defined_names(tokens: Tokens) -> list[str]:
    """Return the names that a declaration gives to the whole file."""
    if is_directive(tokens[0]):
        is_own_macro = tokens[0] == "#define" and not _SYSTEM_MACRO.fullmatch(tokens[1])
        return [tokens[1]] if is_own_macro else []
    return [*_declarators(tokens), *(member[0] for member in enumerators(tokens))]


def type_names(tokens: Tokens) -> list[str]:
    return list(_declarators(tokens)) if tokens[0] == "typedef" else []


def declared_members(tokens: Tokens) -> set[int]:
    """Return the indexes of the names that a struct or union declares."""
    found = set()
    in_struct = [False]  # for each open bracket
    for index, token in enumerate(tokens[:-1]):
        if token in OPENING:
            if in_struct[-1] and tokens[index : index + 2] == ["(", "*"]:
                found.add(index + 2)
            before = tokens[max(index - 2, 0) : index]
            in_struct.append(token == "{" and ("struct" in before or "union" in before))
        elif token in CLOSING:
            in_struct.pop()
        elif in_struct[-1] and token.isidentifier() and tokens[index + 1] in (";", ",", "[", ":"):
            found.add(index)
    return found


def members(tokens: Tokens) -> set[int]:
    """Return the indexes of all names of members, which are a name space of their own."""
    used = {index + 1 for index, token in enumerate(tokens) if token in (".", "->")}
    return used | declared_members(tokens)


def local_names(tokens: Tokens, types: Container[str]) -> set[str]:
    """Return the parameters and local variables: names that follow a type, or its comma."""

    def is_type(token: str) -> bool:
        return token in types or bool(_SYSTEM_TYPE.fullmatch(token))

    found = set()
    of_members = members(tokens)
    declaring = [False]  # for each open bracket: whether a comma leads to another name
    expecting = False
    for index, token in enumerate(tokens):
        if token in ("*", "const"):
            continue
        names_type = index not in of_members and is_type(token)
        if expecting and token[0].islower() and not names_type and index not in of_members:
            found.add(token)
            declaring[-1] = True
        elif token in OPENING:
            declaring.append(False)
        elif token in CLOSING:
            declaring.pop()
        elif token == ";":
            declaring[-1] = False
        expecting = names_type or (token == "," and declaring[-1])
    return found - set(defined_names(tokens))


def outer_names(tokens: Tokens, types: Container[str]) -> set[str]:
    """Return the names in a declaration that are neither members nor local."""
    of_members = members(tokens)
    names = {token for index, token in enumerate(tokens) if index not in of_members}
    return set(filter(str.isidentifier, names)) - local_names(tokens, types)
