# SPDX-License-Identifier: MIT
"""The library's files, and how they include each other."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar

from .weights import as_initialiser

Item = TypeVar("Item")
ROOT = Path(__file__).resolve().parents[3]
PUBLIC_HEADER = ROOT / "include/amazons/amazons.h"
OWN_INCLUDE = re.compile(r'^#include (?:"(?P<private>.+)"|<(?P<public>amazons/.+)>).*\n', re.M)
_WEIGHTS_INCLUDE = re.compile(r'^#include "(.+)\.inc"\n', re.M)
_SHARED_NAME = re.compile(r"\bamzi?_\w+")
_DEFINED = re.compile(r"^\w[^\n(=]*\b(amzi?_\w+)(?:[(\[;]| =)", re.M)
_INDENTED_LINE = re.compile(r"^ +[^ *].*\n", re.M)  # code in a body, but no prototype or comment


def included_file(include: re.Match[str]) -> Path:
    if include["private"]:
        return ROOT / "lib" / include["private"]
    return ROOT / "include" / include["public"]


@cache
def read(path: Path) -> str:
    """Return a file's text, with any tables of weights written in, so that no build is needed."""
    text = path.read_text(encoding="utf-8")
    return _WEIGHTS_INCLUDE.sub(lambda line: as_initialiser(ROOT / "lib" / f"{line[1]}.bin"), text)


def includes(path: Path) -> list[Path]:
    return [included_file(include) for include in OWN_INCLUDE.finditer(read(path))]


def closure(items: Iterable[Item], needs: Callable[[Item], Iterable[Item]]) -> set[Item]:
    """Return the items, and all that they need, directly or not."""
    found = set(items)
    waiting = list(found)
    while waiting:
        new = set(needs(waiting.pop())) - found
        found |= new
        waiting += new
    return found


@cache
def in_order() -> list[Path]:
    """Return all the library's files, each after its headers and the sources of what it uses.

    Then most functions are defined before they are used, and need no prototype.
    """
    sources = sorted(set(ROOT.glob("lib/**/*.c")) - set(ROOT.glob("lib/javascript/*.c")))
    homes = {name: source for source in sources for name in _DEFINED.findall(read(source))}
    order: dict[Path, None] = {}
    begun: set[Path] = set()

    def add(path: Path) -> None:
        # A header that is only begun is added again, as a source that it uses may include it.
        if path in order or (path in begun and path.suffix == ".c"):
            return
        begun.add(path)
        used = _SHARED_NAME.findall("".join(_INDENTED_LINE.findall(read(path))))
        for other in [*(homes[name] for name in used if name in homes), *includes(path)]:
            add(other)
        order[path] = None

    for path in [PUBLIC_HEADER, *sources]:
        add(path)
    return list(order)


def write_depfile(depfile: Path, output: Path, inputs: Iterable[Path]) -> None:
    """Tell the build what an output is made from, the weights and this package included."""
    paths = sorted({*inputs, *ROOT.glob("lib/**/*.bin"), *Path(__file__).parent.glob("*.py")})
    names = (str(path).replace(" ", "\\ ") for path in paths)
    depfile.write_text(f"{output}: {' '.join(names)}\n", encoding="utf-8")
