# SPDX-License-Identifier: MIT
"""What the classes that own a C object share."""

from __future__ import annotations

from typing import TypeVar

from ._errors import Error
from ._native import Handle

Self = TypeVar("Self", bound="Resource")


class Resource:
    __slots__ = ("__weakref__", "_handle")
    _handle: Handle | None

    @property
    def _live(self) -> Handle:
        handle = self._handle
        if handle is None:
            raise Error(f"this {type(self).__name__} is closed")
        return handle

    def close(self) -> None:
        """Free the memory now, and not when the last reference goes. Later use raises `Error`."""
        self._handle = None

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
