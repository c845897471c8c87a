# SPDX-License-Identifier: MIT
"""The public names of the package, with their parameters, as a release's python.txt has them.

Run as a script, it prints that file. A line has a name, the parameters that go by position, and
after a * those that go only by keyword. An = marks a parameter with a default.
"""

import importlib
import inspect
from pathlib import Path

MODULES = ["amazons", "amazons.learn", "amazons.learn.gym"]


def parameters(value):
    """Return a function's parameters that go by position, and those that go only by keyword."""
    value = getattr(value, "__func__", value)
    positional, keywords = [], []
    if inspect.isfunction(value) and value.__module__.startswith("amazons"):
        for each in inspect.signature(value).parameters.values():
            name = each.name if each.default is each.empty else f"{each.name}="
            (keywords if each.kind == each.KEYWORD_ONLY else positional).append(name)
    return positional, keywords


def public_members(kind):
    for base in kind.__mro__:
        if base.__module__.startswith("amazons"):
            own = {*vars(base), *vars(base).get("__annotations__", ())}
            yield from (member for member in own if not member.startswith("_"))


def public_names(module):
    """Return the parameters of each name, in the form of `parameters`."""
    found = {}
    for name in module.__all__:
        value, path = getattr(module, name), f"{module.__name__}.{name}"
        if not inspect.isclass(value):
            found[path] = parameters(value)
            continue
        found[path] = parameters(value.__init__)
        for member in public_members(value):
            found[f"{path}.{member}"] = parameters(inspect.getattr_static(value, member, None))
    return found


def module_of(name):
    return max((module for module in MODULES if name.startswith(f"{module}.")), key=len)


def check_names(module):
    """Fail unless each call that any release allows in this module would still work."""
    present = public_names(module)
    listings = Path(__file__).resolve().parents[1].glob("release/*/python.txt")
    lines = [line for listing in listings for line in listing.read_text().splitlines()]
    lines = [line for line in lines if module_of(line) == module.__name__]
    assert lines
    for line in lines:
        call, _, keywords = line.partition(" * ")
        name, *positional = call.split()
        assert name in present, f"{name} is gone"
        assert present[name][0][: len(positional)] == positional, f"{name} changed its parameters"
        before, after = {*positional, *keywords.split()}, {*present[name][0], *present[name][1]}
        assert before <= after, f"{name} lost {before - after}"
        assert all(added.endswith("=") for added in after - before), f"{name} needs more"


if __name__ == "__main__":
    names = {}
    for module in MODULES:
        names |= public_names(importlib.import_module(module))
    for name, (positional, keywords) in sorted(names.items()):
        print(name, *positional, *(["*", *keywords] if keywords else []))
