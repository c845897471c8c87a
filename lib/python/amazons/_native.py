# SPDX-License-Identifier: MIT
"""Loading the library, and the two rules that keep Python code from crashing it.

1. A call through `c` holds the GIL, so no two of them overlap. A call through `slow` frees the GIL,
   and so may only be given a handle that no other thread can reach.
2. Only the last reference to a `Handle` frees it, and a call in progress holds one.
"""

import ctypes
import os
import sys
import threading
from importlib import resources
from types import SimpleNamespace
from typing import Any, Callable

from ._headers import PROTOTYPES, VERSION


def _bundled_library() -> str:
    # After `pip install -e` it is a resource of the package, but not in the package's folder.
    for file in resources.files(__package__).iterdir():
        if "amazons" in file.name and file.name.endswith((".so", ".dylib", ".dll")):
            return str(file)
    raise ImportError("this copy of amazons has no library in it: set AMAZONS_LIBRARY to one")


def _open_library() -> ctypes.CDLL:
    path = os.environ.get("AMAZONS_LIBRARY") or _bundled_library()
    try:
        library = ctypes.CDLL(path)
        library.amz_version.restype = ctypes.c_char_p
    except (OSError, AttributeError) as error:
        raise ImportError(f"cannot load libamazons from {path}: {error}") from None
    found = library.amz_version().decode()
    if found != VERSION:
        raise ImportError(f"{path} is libamazons {found}, but this package needs {VERSION}")
    return library


_library = _open_library()
_lock = threading.RLock()


def _one_at_a_time(function: Any) -> Any:
    """Stand in for the GIL where Python runs without one."""
    if getattr(sys, "_is_gil_enabled", lambda: True)():
        return function

    def locked(*arguments: Any) -> Any:
        with _lock:
            return function(*arguments)

    return locked


def _bind(factory: Any, name: str) -> Any:
    return factory(*PROTOTYPES[name])(("amz_" + name, _library))


def untyped(name: str) -> Any:
    """Bind a function without converting its arguments, which halves the cost of a call."""
    bare = ctypes.PyDLL(_library._name, handle=_library._handle)["amz_" + name]
    bare.restype = PROTOTYPES[name][0]
    return _one_at_a_time(bare)


c = SimpleNamespace(**{name: _one_at_a_time(_bind(ctypes.PYFUNCTYPE, name)) for name in PROTOTYPES})
slow = SimpleNamespace(**{name: _bind(ctypes.CFUNCTYPE, name) for name in PROTOTYPES})


class Handle(ctypes.c_void_p):
    """Owns a C object."""

    free: Callable[["Handle"], None]

    def __del__(self) -> None:
        self.free(self)


def owner(free: Any) -> Callable[[Any], Handle]:
    """Return a function that takes over a new C object, which `free` will free."""
    kind = type("Handle", (Handle,), {"free": staticmethod(free)})

    def own(address: Any) -> Handle:
        if not address:
            raise MemoryError
        handle: Handle = kind(address)
        return handle

    return own
