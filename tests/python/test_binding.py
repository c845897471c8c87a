# SPDX-License-Identifier: MIT
"""The binding against the library, and the manual against the package."""

import ast
import ctypes
import doctest
import graphlib
import importlib.util
import inspect
import os
import re
import runpy
import subprocess
import sys

import pytest
from support import ROOT, run_python

import amazons
from amazons import _enums, _headers, learn
from amazons._native import c

NAMES = {name: getattr(module, name) for module in (amazons, learn) for name in module.__all__}
PUBLIC = list(NAMES.values())
PAGES = ["python", "python-chess", "analysis", "values", "engine", "learning"]


def test_every_function_of_the_library_is_bound():
    assert set(re.findall(r"amz_(\w+);", (ROOT / "lib/amazons.map").read_text())) == set(vars(c))


def test_the_names_that_are_not_generated_are_in_the_librarys_order():
    assert tuple(c.result_text(result).decode() for result in range(4)) == _enums.RESULTS
    terms = {name: value for name, value in vars(_headers).items() if name.startswith("TERM_")}
    assert terms == {f"TERM_{name.upper()}": at for at, name in enumerate(amazons.Terms._fields)}


def test_every_public_name_has_help():
    for value in PUBLIC:
        assert not callable(value) or value.__doc__, value
        for base in value.__mro__ if inspect.isclass(value) else []:
            for member, item in vars(base).items() if base.__module__.startswith("amazons") else []:
                needs_help = isinstance(item, (property, staticmethod)) or inspect.isfunction(item)
                if needs_help and not member.startswith("_"):
                    assert getattr(base, member).__doc__, member


def run_examples(text, names, title):
    """Return how many there were."""
    test = doctest.DocTestParser().get_doctest(text, dict(names), title, None, 0)
    result = doctest.DocTestRunner().run(test)
    assert result.failed == 0
    return result.attempted


def test_the_examples_in_docstrings():
    documented = [amazons, learn, *filter(callable, PUBLIC)]
    assert sum(run_examples(each.__doc__, NAMES, each.__name__) for each in documented) > 10


@pytest.mark.parametrize("page", ["README.md", *(f"doc/{name}.md" for name in PAGES)])
def test_the_examples_in_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"(?s)```python\n(.*?)```", (ROOT / page).read_text("utf-8"))
    assert run_examples("\n".join(blocks), {}, page) > 0


def test_the_pictures_in_the_manual_are_current(tmp_path):
    subprocess.run([sys.executable, "-B", ROOT / "tools/dev/pictures.py", tmp_path], check=True)
    drawn = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert drawn == {path.name: path.read_text() for path in ROOT.glob("doc/*.svg")}


def test_a_wrong_library_is_a_clear_error(tmp_path):
    (tmp_path / "old.c").write_text('const char *amz_version(void) { return "0.0.1"; }')
    subprocess.run(["cc", "-shared", "-fPIC", "old.c", "-o", "old.so"], cwd=tmp_path, check=True)
    for name, words in [
        ("old.so", "is libamazons 0.0.1, but this package needs"),
        ("none.so", "cannot load"),
    ]:
        settings = os.environ | {"AMAZONS_LIBRARY": str(tmp_path / name)}
        assert words in run_python("-c", "import amazons", env=settings).stderr


def test_the_ctypes_example_declares_what_the_headers_do(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["bare_ctypes.py", amazons._native._library._name])
    example = runpy.run_path(str(ROOT / "examples/bare_ctypes.py"))

    def sizes(types):
        return [kind and ctypes.sizeof(kind) for kind in types]

    for name, (result, arguments) in example["PROTOTYPES"].items():
        declared = amazons._headers.PROTOTYPES[name.removeprefix("amz_")]
        assert sizes([result, *arguments]) == sizes(declared), name
    assert example["Error"]._fields_ == amazons._headers.ErrorDetails._fields_


def module_name(path, top):
    return ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__")


def imported_modules(path, top, modules):
    package = ".".join(path.parent.relative_to(top).parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                submodule = f"{source}.{alias.name}"
                yield submodule if submodule in modules else source


def test_the_imports_have_no_circle():
    """Not even for types, or inside functions."""
    top = ROOT / "lib/python"
    modules = {module_name(path, top): path for path in top.rglob("*.py")}
    imports = {name: set(imported_modules(path, top, modules)) for name, path in modules.items()}
    assert "amazons._game" in imports["amazons.learn.gym"]
    graphlib.TopologicalSorter(imports).prepare()  # raises CycleError, which names the circle
