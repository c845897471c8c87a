# SPDX-License-Identifier: MIT
"""Write the public headers as a TypeScript module, so that tsc checks the package against them.

Usage: javascript_headers.py OUTPUT
"""

import os
import re
import sys
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[2] / "include/amazons"
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
MACRO = re.compile(r"^#define (AMZ_\w+) (\d\w*)$", re.MULTILINE)
ENUM = re.compile(r"typedef enum (\w+) \{(.*?)\}", re.DOTALL)
FUNCTION = re.compile(r"^AMZ_API ([^;(]*?)(\w+)\((.*?)\);", re.MULTILINE | re.DOTALL)
DECLARATION = re.compile(r"(.*?)(\w+)", re.DOTALL)


def type_of(c_type: str) -> str:
    return {"void": "void", "uint64_t": "bigint"}.get(c_type.strip(), "number")


def enum(name: str, body: str) -> str:
    """AMZ_REASON_OFF_BOARD becomes "off-board"."""
    members = re.findall(r"(\w+) = (\d+)", body.replace("AMZ_ERROR_", "AMZ_"))
    prefix = os.path.commonprefix([member for member, _ in members]).rpartition("_")[0]
    lines = [
        f'  "{member.removeprefix(prefix + "_").lower().replace("_", "-")}": {value},\n'
        for member, value in members
    ]
    return f"export const {name} = {{\n{''.join(lines)}}} as const;\n"


def function(returned: str, name: str, parameters: str) -> str:
    """A last amz_error is left out, as `call` supplies it."""
    typed = [
        f"{match[2]}: {type_of(match[1])}"
        for parameter in map(str.strip, parameters.split(","))
        if parameter not in ("void", "amz_error *error")
        if (match := DECLARATION.fullmatch(parameter))
    ]
    return f"  {name}({', '.join(typed)}): {type_of(returned)};\n"


def main(output: Path) -> None:
    code = COMMENT.sub("", "".join(path.read_text("utf-8") for path in sorted(HEADERS.glob("*.h"))))
    parts = ["// Generated from the library's headers.\n"]
    parts += [f"export const {name} = {value};\n" for name, value in MACRO.findall(code)]
    parts += [enum(*match) for match in ENUM.findall(code)]
    parts += ["export interface Functions {\n"]
    parts += [function(*match) for match in FUNCTION.findall(code)]
    output.write_text("".join(parts) + "}\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
