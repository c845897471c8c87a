# SPDX-License-Identifier: MIT
"""Declarations in few characters: short names, and no comments or spare white space."""

from __future__ import annotations

import itertools
import string
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence

from .declarations import (
    Condition,
    Declaration,
    declared_members,
    defined_names,
    local_names,
    members,
    type_names,
)
from .files import PUBLIC_HEADER
from .tokens import END_OF_DIRECTIVE, Tokens, is_directive, join

PREFIX = "amzi_"
RESERVED = ("do", "if", "or", "IN")  # the last is a macro on Windows


def words(letters: str, taken: Container[str] = ()) -> Iterator[str]:
    """Yield all words of these letters, from the shortest."""
    for length in itertools.count(1):
        for word in map("".join, itertools.product(letters, repeat=length)):
            if word not in taken and word not in RESERVED:
                yield word


def mixed_words() -> Iterator[str]:
    """Yield short words of a capital and small letters, as no name of a system's header is."""
    pairs = list(itertools.product(string.ascii_uppercase, string.ascii_lowercase))
    yield from (word for big, small in pairs for word in (big + small, small + big))
    yield from (big + small + last for last in string.ascii_lowercase for big, small in pairs)


def shortest_for_commonest(uses: Iterable[str], new_names: Iterable[str]) -> dict[str, str]:
    return {name: new for (name, _), new in zip(Counter(uses).most_common(), new_names)}


class ShortNames:
    """Renames the library's names, apart from those that are to be kept.

    They get the prefix. But where the program's own names are given, to be avoided, all but macros
    get two or three letters.
    """

    def __init__(
        self, declarations: Sequence[Declaration], kept: Container[str], avoided: set[str] | None
    ) -> None:
        every = [declaration.tokens for declaration in declarations]
        uses = [token for tokens in every for token in tokens]
        self.types = {name for tokens in every for name in type_names(tokens)}
        self.macros = {tokens[1]: tokens for tokens in every if tokens[0] == "#define"}

        own = {name for tokens in every for name in defined_names(tokens) if name not in kept}
        endings = words(string.ascii_letters + string.digits)
        self.outer = shortest_for_commonest(
            (name for name in uses if name in own), (PREFIX + ending for ending in endings)
        )
        if avoided is not None:
            taken = avoided.union(uses)
            self.outer |= shortest_for_commonest(
                (name for name in uses if name in own and name not in self.macros),
                (name for name in mixed_words() if name not in taken),
            )

        public: set[str] = set()
        private: set[str] = set()
        for declaration in declarations:
            names = {declaration.tokens[index] for index in declared_members(declaration.tokens)}
            (public if declaration.file.parent == PUBLIC_HEADER.parent else private).update(names)
        used = (tokens[index] for tokens in every for index in sorted(members(tokens)))
        self.members = shortest_for_commonest(
            (name for name in used if name in private and name not in public),
            words(string.ascii_lowercase),
        )

    def _locals(self, tokens: Tokens) -> dict[str, str]:
        # A macro may use its caller's variables.
        in_macros = {name for token in tokens for name in self.macros.get(token, ())}
        local = local_names(tokens, self.types) - in_macros
        others = (set(filter(str.isidentifier, tokens)) - local) | in_macros
        return shortest_for_commonest(
            (name for name in tokens if name in local), words(string.ascii_lowercase, others)
        )

    def rename(self, tokens: Tokens) -> Tokens:
        local = {} if tokens[0] == "#define" else self._locals(tokens)
        of_members = members(tokens)
        return [
            self.members.get(token, token)
            if index in of_members
            else local.get(token) or self.outer.get(token, token)
            for index, token in enumerate(tokens)
        ]


def _between(old: Sequence[Condition], new: Sequence[Condition]) -> Iterator[str]:
    """Yield the directives that lead from under some conditionals to under others."""
    same = 0
    while same < min(len(old), len(new)) and old[same] == new[same]:
        same += 1
    closed, opened = len(old) - same, list(new[same:])
    if closed and opened and opened[0][: len(old[same])] == old[same]:  # on to its `#else`
        closed, opened[0] = closed - 1, opened[0][len(old[same]) :]
    yield from ["#endif", END_OF_DIRECTIVE] * closed
    yield from (token for condition in opened for line in condition for token in line)


def flatten(declarations: Iterable[Declaration], names: ShortNames) -> Tokens:
    """Return the renamed tokens of the declarations, each under its conditionals."""
    tokens: Tokens = []
    conditions: Sequence[Condition] = ()
    for declaration in declarations:
        tokens += [names.outer.get(t, t) for t in _between(conditions, declaration.conditions)]
        tokens += names.rename(declaration.tokens)
        conditions = declaration.conditions
    return [*tokens, *_between(conditions, ())]


def _outside_directives(tokens: Tokens) -> Iterator[int]:
    inside = False
    for index, token in enumerate(tokens):
        inside = is_directive(token) or (inside and token != END_OF_DIRECTIVE)
        if not inside:
            yield index


def abbreviate(tokens: Tokens) -> str:
    """Write the tokens with a macro for each word that is common enough, and undefine those."""
    places = [index for index in _outside_directives(tokens) if tokens[index].isidentifier()]
    abbreviations: dict[str, str] = {}
    capitals = words(string.ascii_uppercase, taken=set(tokens))
    for word, uses in Counter(tokens[index] for index in places).most_common():
        if uses * (len(word) - len("XX")) > len(f"#define XX {word}\n#undef XX\n"):
            abbreviations[word] = next(capitals)
    result = list(tokens)
    for index in places:
        result[index] = abbreviations.get(tokens[index], tokens[index])
    before = "".join(f"#define {short} {word}\n" for word, short in abbreviations.items())
    after = "".join(f"#undef {short}\n" for short in abbreviations.values())
    return before + join(result).rstrip() + "\n" + after


def compact(
    declarations: Sequence[Declaration], kept: Container[str], avoided: set[str] | None
) -> tuple[str, str]:
    """Return the text of the directives, which include the system's headers, and of the rest."""
    names = ShortNames(declarations, kept, avoided)
    directives = flatten((each for each in declarations if each.is_directive), names)
    code = flatten((each for each in declarations if not each.is_directive), names)
    return join(directives), abbreviate(code)
