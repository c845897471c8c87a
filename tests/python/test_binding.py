# SPDX-License-Identifier: MIT
"""The binding against the library, and the manual against the package."""

import ctypes
import doctest
import inspect
import os
import re
import runpy
import subprocess
import sys

import pytest

import amazons
from amazons import _enums, _headers, learn
from amazons._native import c

NAMES = {name: getattr(module, name) for module in (amazons, learn) for name in module.__all__}
PUBLIC = list(NAMES.values())


def test_every_function_of_the_library_is_bound(root):
    assert set(re.findall(r"amz_(\w+);", (root / "lib/amazons.map").read_text())) == set(vars(c))


def test_the_names_that_are_not_generated_are_in_the_librarys_order():
    assert tuple(c.result_text(result).decode() for result in range(4)) == _enums.RESULTS
    terms = {name: value for name, value in vars(_headers).items() if name.startswith("TERM_")}
    assert terms == {f"TERM_{name.upper()}": at for at, name in enumerate(amazons.Terms._fields)}


def test_every_public_name_has_help():
    for value in PUBLIC:
        assert not callable(value) or value.__doc__, value
        for base in value.__mro__ if inspect.isclass(value) else []:
            for member, item in vars(base).items() if base.__module__.startswith("amazons") else []:
                documented = isinstance(item, (property, staticmethod)) or inspect.isfunction(item)
                assert member.startswith("_") or not documented or getattr(base, member).__doc__, (
                    member
                )


def test_the_examples_in_docstrings():
    attempted = 0
    examples = [amazons, learn, *PUBLIC]
    for value in examples:
        if inspect.ismodule(value) or callable(value):
            test = doctest.DocTestParser().get_doctest(
                value.__doc__, dict(NAMES), value.__name__, None, 0
            )
            result = doctest.DocTestRunner().run(test)
            assert result.failed == 0
            attempted += result.attempted
    assert attempted > 10


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        *(
            f"doc/{name}.md"
            for name in ["python", "python-chess", "analysis", "values", "engine", "learning"]
        ),
    ],
)
def test_the_examples_in_the_manual(root, page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(
        re.findall(r"```python\n(.*?)```", (root / page).read_text("utf-8"), re.DOTALL)
    )
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    )
    assert result.attempted > 0
    assert result.failed == 0


def test_the_pictures_in_the_manual_are_current(root, tmp_path):
    subprocess.run([sys.executable, "-B", root / "tools/dev/pictures.py", tmp_path], check=True)
    drawn = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert drawn == {path.name: path.read_text() for path in root.glob("doc/*.svg")}


def test_a_wrong_library_is_a_clear_error(tmp_path):
    (tmp_path / "old.c").write_text('const char *amz_version(void) { return "0.0.1"; }')
    subprocess.run(["cc", "-shared", "-fPIC", "old.c", "-o", "old.so"], cwd=tmp_path, check=True)
    for name, words in [
        ("old.so", "is libamazons 0.0.1, but this package needs"),
        ("none.so", "cannot load"),
    ]:
        settings = os.environ | {"AMAZONS_LIBRARY": str(tmp_path / name)}
        done = subprocess.run(
            [sys.executable, "-c", "import amazons"],
            env=settings,
            capture_output=True,
            text=True,
            check=False,
        )
        assert words in done.stderr


def test_the_ctypes_example_declares_what_the_headers_do(root, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["bare_ctypes.py", amazons._native._library._name])
    example = runpy.run_path(str(root / "examples/bare_ctypes.py"))

    def sizes(types):
        return [kind and ctypes.sizeof(kind) for kind in types]

    for name, (result, arguments) in example["PROTOTYPES"].items():
        declared = amazons._headers.PROTOTYPES[name.removeprefix("amz_")]
        assert sizes([result, *arguments]) == sizes(declared), name
    assert example["Error"]._fields_ == amazons._headers.ErrorDetails._fields_
