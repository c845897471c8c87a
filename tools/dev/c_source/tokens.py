# SPDX-License-Identifier: MIT
"""C as a list of tokens.

A directive begins with one token such as "#define", and ends with the token "\\n". The name of a
macro without parameters is followed by the token " ", which keeps a bracket from joining it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

Tokens = list[str]

END_OF_DIRECTIVE = "\n"
OPENING = ("(", "[", "{")
CLOSING = (")", "]", "}")

_OPERATOR = r"\.\.\.|<<=?|>>=?|->|\+\+|--|&&|\|\||\#\#|[-+*/%&|^<>=!]="
_ROW = r"^\{[-\d,]+\}"  # of a network's weights, which as one token take no time
_TOKEN = re.compile(
    rf"""(?P<gap>(?:[ \t]|\\\n|/\*.*?\*/|//[^\n]*)*)
    (?P<token>\n | ^\#include\ <.*?> | ^\#\w+ | {_ROW}
      | L?"(?:\\.|[^"\\])*" | L?'(?:\\.|[^'\\])*'
      | \.?\d(?:[eEpP][-+]|[\w.])* | \w+ | {_OPERATOR} | .)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_WOULD_MERGE = re.compile(rf"\w\w|\w[\"']|[\"']\w|/[*/]|{_OPERATOR}")


def is_directive(token: str) -> bool:
    return token[0] == "#" and token[1:2].isalpha()


def cut(text: str) -> tuple[Tokens, list[str]]:
    """Return the tokens of some whole lines, and the gap of white space and comments before each.

    The gaps have one more at the end.
    """
    tokens: Tokens = []
    gaps = [""]
    in_directive = False
    for gap, token in _TOKEN.findall(text):
        gaps[-1] += gap
        if token == "\n" and not in_directive:
            gaps[-1] += token
            continue
        if gap.startswith(" ") and tokens[-2:-1] == ["#define"]:
            gaps[-1:] = ["", gap[1:]]
            tokens.append(" ")
        in_directive = is_directive(token) or (in_directive and token != END_OF_DIRECTIVE)
        tokens.append(token)
        gaps.append("")
    return tokens, gaps


def join(tokens: Iterable[str]) -> str:
    """Write tokens with no more white space than keeps them apart."""
    parts = ["\n"]
    for token in tokens:
        last = parts[-1][-1]
        if is_directive(token) and last != "\n":
            parts.append("\n")
        elif _WOULD_MERGE.match(last + token[0]) or _is_exponent(parts[-1], token):
            parts.append(" ")
        parts.append(token)
    return "".join(parts[1:])


def _is_exponent(number: str, sign: str) -> bool:
    """`0xE+1` would be one token."""
    return number[0].isdigit() and number[-1] in "eE" and sign[0] in "+-"


def after_brackets(tokens: Sequence[str], start: int) -> int:
    """Return the index after the token at `start`, and after all that it encloses."""
    depth = 0
    for index in range(start, len(tokens)):
        depth += (tokens[index] in OPENING) - (tokens[index] in CLOSING)
        if depth == 0:
            return index + 1
    raise ValueError(f"a bracket is not closed in: {join(tokens[start:])[:80]}")


def outermost(tokens: Sequence[str], start: int = 0) -> Iterable[int]:
    """Yield the indexes of the tokens that no bracket encloses. A pair counts as its first."""
    while start < len(tokens):
        yield start
        start = after_brackets(tokens, start)


def split(tokens: Tokens, separator: str) -> list[Tokens]:
    """Split at each separator that no bracket encloses."""
    places = [index for index in outermost(tokens) if tokens[index] == separator]
    return [tokens[start + 1 : end] for start, end in zip([-1, *places], [*places, len(tokens)])]


def interleave(parts: Sequence[Tokens], separator: str) -> Tokens:
    return [token for part in parts for token in (separator, *part)][1:]
