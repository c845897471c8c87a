# SPDX-License-Identifier: MIT
"""The small networks of Amazons, as text that fills the usual tables before the program starts.

They are narrower, and no number is past MOST_DIGIT, so that each is one character. A long table is
stored as two factors: a row is half the sum of two bases times its two coefficients, and each
CHUNK_ROWS rows have bases of their own. Any other table is stored whole, as multiples of one step.
"""

from __future__ import annotations

import math
import re

from .files import ROOT
from .weights import read_table

FOLDER = ROOT / "lib/engine/amazons/small"
MOST_DIGIT, ZERO_DIGIT, CHUNK_ROWS = 45, ord("P"), 72
UNPACKER = "amzi_unpack_networks"
TABLE = re.compile(r"const (?=int16_t amzi_(?:value|slide|arrow)_\w+\[)")

_FUNCTIONS = f"""
#define AMZI_AT_START __attribute__((constructor))

static void amzi_unpack_whole(int16_t *weights, int step, const char *digits)
{{
    while (*digits)
        *weights++ = (int16_t)(step * (*digits++ - {ZERO_DIGIT}));
}}

static void amzi_unpack_factors(int16_t *weights, int width, const char *bases, const char *digits)
{{
    for (int row = 0; *digits; row++, digits += 2) {{
        const char *base = bases + row / {CHUNK_ROWS} * 2 * width;
        int first = digits[0] - {ZERO_DIGIT}, second = digits[1] - {ZERO_DIGIT};
        for (int unit = 0; unit < width; unit++)
            *weights++ = (int16_t)((first * (base[unit] - {ZERO_DIGIT}) +
                                    second * (base[width + unit] - {ZERO_DIGIT})) / 2);
    }}
}}
"""


def _literal(rows: list[tuple[int, ...]], step: int = 1) -> str:
    numbers = [number // step for row in rows for number in row]
    if max(map(abs, numbers)) > MOST_DIGIT:
        raise ValueError(f"a table in {FOLDER} has a number that is no digit")
    text = "".join(chr(ZERO_DIGIT + number) for number in numbers)
    return '"' + text.replace("\\", "\\\\").replace("??", '?""?') + '"'  # ?? begins a trigraph


def _whole(name: str, place: str) -> str:
    rows = read_table(FOLDER / f"{name}.bin")
    step = math.gcd(*(number for row in rows for number in row))
    return f"amzi_unpack_whole({place}, {step}, {_literal(rows, step)});"


def _factors(network: str) -> str:
    bases = read_table(FOLDER / f"{network}_bases.bin")
    coefficients = read_table(FOLDER / f"{network}_coefficients.bin")
    factors = f"{len(bases[0])}, {_literal(bases)}, {_literal(coefficients)}"
    return f"amzi_unpack_factors(amzi_{network}_rows[0], {factors});"


def in_place_of(source: str) -> str:
    """Return the text of network.c with empty tables, and a function that fills them."""
    networks = ["value", "slide", "arrow"]
    wholes = ["value_mixing", *(f"{network}_outputs" for network in networks)]
    calls = [*map(_factors, networks), *(_whole(name, f"amzi_{name}[0]") for name in wholes)]
    calls.append(_whole("value_counts", "amzi_value_rows[AMZI_COUNT_ROWS]"))
    tables = re.sub(r"(?s) = \{.*?\};", ";", source)
    filling = f"AMZI_AT_START static void {UNPACKER}(void) {{ {' '.join(calls)} }}\n"
    return tables + _FUNCTIONS + filling
