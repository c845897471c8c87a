# SPDX-License-Identifier: MIT
"""Write the public headers as a module of TypeScript or of Python, for the two packages.

Usage: bindings.py OUTPUT, where the language is TypeScript if OUTPUT ends in .ts.
"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

HEADERS = sorted((Path(__file__).resolve().parents[2] / "include/amazons").glob("*.h"))
CODE = re.sub(r"(?s)/\*.*?\*/", "", "".join(path.read_text("utf-8") for path in HEADERS))

MACROS = re.findall(r'(?m)^#define AMZ_(\w+) +\(?(-?\d\w*|".*")\)?\s*$', CODE)
ENUMS: dict[str, list[tuple[str, str]]] = {
    name: re.findall(r"AMZ_(\w+) =\s+(\d+)", body)
    for name, body in re.findall(r"typedef enum amz_(\w+) \{([^}]*)\}", CODE)
}
FUNCTIONS = re.findall(r"(?m)^AMZ_API ([^;(]*?)amz_(\w+)\(([^;]*)\);", CODE)
CALLBACKS = re.findall(r"typedef (\w+) \(\*amz_(\w+)\)\(([^;]*)\);", CODE)
ALIASES = {name: kind for kind, name in re.findall(r"typedef (\w+) (amz_\w+);", CODE)}
HANDLES = re.findall(r"typedef struct (\w+) \w+;", CODE)
(ERROR_FIELDS,) = re.findall(r"struct amz_error \{([^}]*)\}", CODE)

# The enums that are classes in Python. Those with methods are in the package's _enums.py.
PYTHON_CLASSES = {
    "rules": "The rule set of a variant. CHESS covers Royal Amazon Chess and orthodox chess.",
    "ending": "How a game ended by the rules. Only NONE, for a game that goes on, is false.",
    "claim": "The draws that a chess player may claim, as flags.",
    "castling": "The rights to castle, as flags.",
    "reason": "The finer cause of an `Error` or a `RecordWarning`, such as why a move is illegal.",
    "status": "How a call of the C library ended.",
}
PYTHON_FLAGS = ("claim", "castling")
# The enums whose values Python's callers choose by name.
PYTHON_CHOICES = ("notation", "diagram", "arrow_color", "format", "metric")


def parameters(text: str) -> list[tuple[str, str]]:
    """Return the type and the name of each."""
    return [] if text == "void" else re.findall(r"\s*([^,]*?)\s*(\w+)(?:,|$)", text)


def words(enum: str) -> list[tuple[str, str]]:
    """Return an enum's members as a caller spells them: AMZ_REASON_OFF_BOARD is "off-board"."""
    members = [(member.removeprefix("ERROR_"), value) for member, value in ENUMS[enum]]
    prefix = os.path.commonprefix([member for member, _ in members]).rpartition("_")[0] + "_"
    return [(name.removeprefix(prefix).lower().replace("_", "-"), value) for name, value in members]


def typescript_type(c_type: str) -> str:
    return {"void": "void", "uint64_t": "bigint"}.get(c_type.strip(), "number")


def typescript() -> Iterator[str]:
    yield "// Generated from the library's headers."
    yield from (f"export const AMZ_{name} = {value};" for name, value in MACROS)
    for enum in ENUMS:
        yield f"export const amz_{enum} = {{"
        yield from (f'  "{word}": {value},' for word, value in words(enum))
        yield "} as const;"
    yield "export interface Functions {"
    for result, function, text in FUNCTIONS:
        typed = [
            f"{name}: {typescript_type(c_type)}"
            for c_type, name in parameters(text)
            if (c_type, name) != ("amz_error *", "error")  # `call` supplies it
        ]
        yield f"  amz_{function}({', '.join(typed)}): {typescript_type(result)};"
    yield "}"


def class_name(name: str) -> str:
    return name.title().replace("_", "")


def python_type(c_type: str) -> str:
    name, stars = re.findall(r"\w+", c_type.replace("const", ""))[0], c_type.count("*")
    if stars and name in ("char", "void", *HANDLES):
        kind, stars = "ctypes.c_char_p" if name == "char" else "ctypes.c_void_p", stars - 1
    elif name.removeprefix("amz_") in ENUMS:
        kind = "ctypes.c_int"
    elif name.endswith("_callback"):
        kind = class_name(name.removeprefix("amz_"))
    else:
        special = {"void": "None", "unsigned": "ctypes.c_uint", "amz_error": "ErrorDetails"}
        kind = special.get(name, "ctypes.c_" + re.sub(r"(?<=\d)_t$", "", ALIASES.get(name, name)))
    return "ctypes.POINTER(" * stars + kind + ")" * stars


def python_signature(result: str, text: str) -> str:
    return ", ".join(map(python_type, [result, *(c_type for c_type, _ in parameters(text))]))


def python_constants() -> Iterator[str]:
    yield from (f"{name} = {value}" for name, value in MACROS)
    for enum, members in ENUMS.items():
        if enum in PYTHON_CLASSES:
            yield f"class {class_name(enum)}({'IntFlag' if enum in PYTHON_FLAGS else 'IntEnum'}):"
            yield f'    """{PYTHON_CLASSES[enum]}"""'
            for name, value in members:
                yield f"    {name.removeprefix(enum.upper() + '_')} = {value}"
        elif enum in PYTHON_CHOICES:  # a name's index is its value
            by_value = {int(value): word for word, value in words(enum)}
            yield f"{enum.upper()}S = {tuple(by_value[index] for index in range(len(members)))}"
        else:
            yield from (f"{name} = {value}" for name, value in members)


def python() -> Iterator[str]:
    yield '"""Generated from the library\'s headers. Names are without their AMZ_ or amz_."""'
    yield "import ctypes\nfrom enum import IntEnum, IntFlag\nfrom typing import Any"
    yield from python_constants()
    yield "class ErrorDetails(ctypes.Structure):\n    _fields_ = ("
    for c_type, name, length in re.findall(r"(\w+) (\w+)(?:\[(\d+)\])?;", ERROR_FIELDS):
        yield f'        ("{name}", {python_type(c_type)}{length and f" * {length}"}),'
    yield "    )"
    for result, name, text in CALLBACKS:
        yield f"{class_name(name)} = ctypes.CFUNCTYPE({python_signature(result, text)})"
    yield "# Each function has its result's type, and then its arguments'."
    yield "PROTOTYPES: dict[str, tuple[Any, ...]] = {"
    for result, name, text in FUNCTIONS:
        yield f'    "{name}": ({python_signature(result, text)},),'
    yield "}"


if __name__ == "__main__":
    output = Path(sys.argv[1])
    lines = typescript() if output.suffix == ".ts" else python()
    output.write_text("\n".join(lines) + "\n", "utf-8")
