# SPDX-License-Identifier: MIT
"""NumPy arrays on their way to C, which trusts their size and type."""

from __future__ import annotations

from ctypes import POINTER, c_float, c_int32, c_uint8, c_uint32, cast
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .._errors import Error, MalformedMoveError

Array = NDArray[Any]
_POINTERS: dict[Any, Any] = {
    np.dtype("bool"): POINTER(c_uint8),
    np.dtype("int8"): POINTER(c_uint8),
    np.dtype("uint8"): POINTER(c_uint8),
    np.dtype("int32"): POINTER(c_int32),
    np.dtype("uint32"): POINTER(c_uint32),
    np.dtype("float32"): POINTER(c_float),
}


def pointer(array: Array | None) -> Any:
    """The caller keeps the array alive."""
    return None if array is None else cast(array.ctypes.data, _POINTERS[array.dtype])


def output(out: Array | None, shape: tuple[int, ...], dtype: DTypeLike, what: str) -> Array:
    """Return the caller's array once it is seen to fit, or else a new one."""
    if out is None:
        return np.empty(shape, dtype)
    if not isinstance(out, np.ndarray):
        raise TypeError(f"the {what} must go into a NumPy array, not a {type(out).__name__}")
    if out.shape != shape or out.dtype != dtype:
        raise Error(
            f"the {what} need an array of shape {shape} and type {np.dtype(dtype)}, "
            f"not {out.shape} and {out.dtype}"
        )
    if not out.flags.carray:
        raise Error(f"the {what} need an array that is writable, aligned and C-contiguous")
    return out


def action_numbers(actions: ArrayLike, count: int) -> Array:
    """Return `count` actions as int32, with nothing rounded or wrapped."""
    given = np.asarray(actions)
    if given.size != count or given.squeeze().ndim > 1:
        raise Error(f"expected {count} action{'s' * (count != 1)}, not the shape {given.shape}")
    if count and given.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {given.dtype}")
    numbers = given.astype(np.int32, order="C").reshape(-1)
    if given.dtype != np.int32 and (wrapped := numbers != given.reshape(-1)).any():
        index = wrapped.argmax()
        raise MalformedMoveError(f"at index {index}: there is no action {given.flat[index]}")
    return numbers
