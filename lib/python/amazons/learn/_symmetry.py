# SPDX-License-Identifier: MIT
"""Rotations and mirror images of planes, with their policies."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from .._enums import Symmetry
from .._errors import Error
from ._layout import Array

_AMAZONS_PLANES = 8


def symmetry_count(planes: ArrayLike) -> int:
    """Return how many symmetries keep the shape of planes: 8 or 4 in Amazons, and 1 in chess."""
    if np.ndim(planes) < 3:
        raise Error(f"planes have at least three axes, not the shape {np.shape(planes)}")
    count, height, width = np.shape(planes)[-3:]
    # Castling and pawns leave chess only the identity.
    return 1 if count != _AMAZONS_PLANES else 8 if width == height else 4


def _source_cells(height: int, width: int, symmetry: int) -> Array:
    """Return for each cell the one that it is taken from."""
    cells = np.arange(height * width).reshape(height, width)
    if symmetry & Symmetry.MIRROR_FILES:
        cells = cells[:, ::-1]
    if symmetry & Symmetry.MIRROR_RANKS:
        cells = cells[::-1]
    if symmetry & Symmetry.TRANSPOSE:  # about a1's diagonal, and rows count from the top
        cells = cells[::-1, ::-1].T
    return cells.reshape(-1)


def transform_planes(
    planes: ArrayLike, policies: ArrayLike, symmetries: ArrayLike
) -> tuple[Array, Array]:
    """Return rows of planes and of policies, as they are under `amazons.transform`.

    `symmetries` is one number below `symmetry_count(planes)`, or one for each row. Masks and logits
    can take the place of the policies.

    >>> planes, masks = Layout().planes([Game()]), Layout().masks([Game()])
    >>> transform_planes(planes, masks, Symmetry.MIRROR_RANKS)[1].nonzero()[1].tolist()
    [3, 6, 30, 39]
    """
    planes, policies, chosen = np.asarray(planes), np.asarray(policies), np.asarray(symmetries)
    if planes.ndim != 4 or policies.ndim != 2 or len(planes) != len(policies):
        raise Error(
            f"expected rows of planes and policies, not {planes.shape} and {policies.shape}"
        )
    rows, count, height, width = planes.shape
    cells, most = height * width, symmetry_count(planes) - 1
    if chosen.dtype.kind not in "iu" or chosen.shape not in ((), (rows,)):
        raise Error(f"expected one symmetry or {rows}, not {chosen.dtype} of shape {chosen.shape}")
    if ((chosen < 0) | (chosen > most)).any():
        raise Error(f"the symmetries of planes of shape {planes.shape[1:]} are from 0 to {most}")
    if most > 0 and policies.shape[1] not in (cells, cells**3):
        raise Error(f"a policy has {cells} or {cells**3} actions, not {policies.shape[1]}")
    new_planes, new_policies = planes.reshape(rows, count, cells).copy(), policies.copy()
    for symmetry in range(1, most + 1):
        (which,) = np.broadcast_to(chosen == symmetry, rows).nonzero()
        if len(which) == 0:
            continue
        actions = source = _source_cells(height, width, symmetry)
        if policies.shape[1] > cells:
            actions = np.ravel_multi_index(np.ix_(source, source, source), (cells,) * 3).reshape(-1)
        new_planes[which] = new_planes[which].take(source, axis=2)
        new_policies[which] = policies[which].take(actions, axis=1)
    return new_planes.reshape(planes.shape), new_policies
