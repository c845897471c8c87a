# SPDX-License-Identifier: MIT
"""Loading the library, and the two rules that keep Python code from crashing it.

1. A call through `c` holds the GIL, so no two of them overlap. A call through `slow` frees the GIL,
   and so may only be given a handle that no other thread can reach.
2. Only the last reference to a `Handle` frees it, and a call in progress holds one.
"""

from __future__ import annotations

import ctypes
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Callable

from ._headers import PROTOTYPES, VERSION

# It points to a C object and owns it. Of all pointers, ctypes passes those of `byref` the fastest.
if TYPE_CHECKING:
    Handle = ctypes._CArgObject
else:
    Handle = type(ctypes.byref(ctypes.c_int()))


def _package_files() -> Iterator[Any]:
    yield from Path(__file__).parent.glob("*amazons*")
    # After `pip install -e` the library is a resource of the package, but not in its folder.
    from importlib import resources  # it is slow to import

    yield from resources.files(__package__).iterdir()


def _bundled_library() -> str:
    for file in _package_files():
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


class _Untyped(ctypes._CFuncPtr):  # type: ignore[misc, name-defined]
    """What `PyDLL` makes, less its `_restype_`: an int comes back faster when none is named."""

    _flags_ = ctypes.PYFUNCTYPE(None)._flags_


def untyped(name: str) -> Any:
    """Bind a function as `c` does but without converting its arguments, which halves its cost.

    Nothing checks them then. An int goes as 32 bits, so a size must come from `size_argument`, and
    a pointer must be a `Handle`, a ctypes array, bytes or None.
    """
    bare, returned = _Untyped(("amz_" + name, _library)), PROTOTYPES[name][0]
    if returned is not ctypes.c_int:
        bare.restype = returned
    return _one_at_a_time(bare)


c = SimpleNamespace(**{name: _one_at_a_time(_bind(ctypes.PYFUNCTYPE, name)) for name in PROTOTYPES})
slow = SimpleNamespace(**{name: _bind(ctypes.CFUNCTYPE, name) for name in PROTOTYPES})
size_argument = ctypes.c_size_t.from_param
NO_ROOM = size_argument(0)  # the capacity with which a call only counts


def owner(free: Any) -> Callable[[Any], Handle]:
    """Return a function that takes over a new C object, which `free` will free."""

    class Owned(ctypes.Array):  # type: ignore[type-arg]
        __slots__ = ()
        _type_, _length_ = ctypes.c_char, 0

        def __del__(self) -> None:
            free(self)

    at, pointer_to = Owned.from_address, ctypes.byref

    def own(address: Any) -> Handle:
        if not address:
            raise MemoryError
        return pointer_to(at(address))

    return own


def address_of(handle: Handle) -> int:
    return ctypes.addressof(handle._obj)  # type: ignore[attr-defined]
