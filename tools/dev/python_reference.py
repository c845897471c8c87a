# SPDX-License-Identifier: MIT
"""Write the Python package as users see it, for Doxygen: public names, without the inner modules.

It reads the source, so it needs no library and no NumPy.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import bindings

PACKAGE = Path(__file__).resolve().parents[2] / "lib/python/amazons"
MODULES = {
    "": "__init__.py",
    "learn": "learn/__init__.py",
    "learn/gym": "learn/gym.py",
    "learn/pettingzoo": "learn/pettingzoo.py",
}
CONSTANTS = {
    "WHITE": "The side that moves first.",
    "BLACK": "The side that moves second.",
    "PASS": "The `Move` that stands for a pass in a history or a record.",
    "VARIANTS": "The names of the variants.",
}


def comment(text: str, indent: str = "") -> str:
    """Turn a docstring into a Doxygen comment in Markdown."""
    text = re.sub(r"^(>>> .*?)(\n\n|\Z)", r"```\n\1\n```\2", text, flags=re.MULTILINE | re.DOTALL)
    text = re.sub(r"^(Args|Attributes):$", r"**\1**\n", text, flags=re.MULTILINE)
    text = re.sub(r"^    (\w[\w, ]*): ", r"- `\1`: ", text, flags=re.MULTILINE)
    text = re.sub(r"^ {8}", "  ", text, flags=re.MULTILINE)
    return f"{indent}## " + text.replace("\n", f"\n{indent}# ") + "\n"


def attribute(name: str, text: str, indent: str = "") -> str:
    return comment(f"{text}\n@hideinitializer", indent) + f"{indent}{name} = None\n\n"


def function(node: ast.FunctionDef, indent: str = "") -> str:
    text = ast.get_docstring(node) or "Make one, as described for the class."
    returns = f"`{ast.unparse(node.returns)}`" if node.returns else ""
    if any(ast.unparse(each) == "property" for each in node.decorator_list):
        return attribute(node.name, f"{text}\n\nType: {returns}", indent)
    for argument in ast.walk(node.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    text += "" if returns == "`None`" else f"\n\n@return {returns}"
    # Doxygen drops a bare `*`, so name the arguments that follow one.
    keywords = ", ".join(f"`{each.arg}`" for each in node.args.kwonlyargs)
    text += f"\n\nBy keyword only: {keywords}." if keywords else ""
    arguments = ast.unparse(node.args).replace("*, ", "")
    return f"{comment(text, indent)}{indent}def {node.name}({arguments}): pass\n\n"


def enum_member(enum: str, name: str) -> str:
    """The enums are the C library's, whose headers describe each value."""
    headers = "".join(path.read_text(encoding="utf-8") for path in bindings.HEADERS)
    body = re.findall(rf"enum amz_{enum.lower()} {{(.*?)}}", headers, re.DOTALL)[0]
    pattern = rf"AMZ_(?:{enum.upper()}_)?{name} =\s+(\d+).*?/\*\*< (.*?) \*/"
    value, meaning = re.findall(pattern, body, re.DOTALL)[0]
    return f"{comment(meaning, '    ')}    {name} = {value}\n"


def members(node: ast.ClassDef, known: dict[str, ast.AST], public: list[str]) -> Iterator[str]:
    for item in node.body:
        if isinstance(item, ast.FunctionDef):
            if item.name == "__init__" or (item.name[0] != "_" and ast.get_docstring(item)):
                yield function(item, "    ")
        elif isinstance(item, ast.Assign) and ast.unparse(item.targets[0]).isupper():
            yield enum_member(node.name, ast.unparse(item.targets[0]))
    for name in map(ast.unparse, node.bases):
        if name not in public and isinstance(base := known.get(name), ast.ClassDef):
            own = {getattr(item, "name", None) for item in node.body}
            rest = [item for item in base.body if getattr(item, "name", "") not in own]
            yield from members(ast.ClassDef(**{**vars(base), "body": rest}), known, public)


def module(path: Path, name: str, known: dict[str, ast.AST]) -> Iterator[str]:
    source = path.read_text(encoding="utf-8")
    public = ast.literal_eval(re.findall(r"__all__ = (\[.*?\])", source, re.DOTALL)[0])
    yield comment(f"@package {name}\n{ast.get_docstring(ast.parse(source))}") + "\n"
    for each in public:
        node = known.get(each)
        if isinstance(node, ast.FunctionDef):
            yield function(node)
        elif isinstance(node, ast.ClassDef):
            bases = [b for b in map(ast.unparse, node.bases) if b in public or b not in known]
            yield comment(ast.get_docstring(node) or "")
            yield f"class {each}({', '.join(base.partition('[')[0] for base in bases)}):\n"
            yield "".join(members(node, known, public)) + "    pass\n\n"
        elif each.isupper():
            yield attribute(each, CONSTANTS[each])


def main(folder: Path) -> None:
    sources = [path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")]
    known: dict[str, ast.AST] = {
        node.name: node
        for source in [*sources, "\n".join(bindings.python())]
        for node in ast.parse(source).body
        if isinstance(node, (ast.ClassDef, ast.FunctionDef))
    }
    for inner, file in MODULES.items():
        target = folder / "amazons" / inner / "__init__.py"
        target.parent.mkdir(parents=True, exist_ok=True)
        name = f"amazons/{inner}".strip("/").replace("/", ".")
        target.write_text("".join(module(PACKAGE / file, name, known)), encoding="utf-8")
