# SPDX-License-Identifier: MIT
"""Loads the games into the C of training.h, and draws batches of positions from them."""

from __future__ import annotations

import ctypes
import sys
from ctypes import byref, c_float, c_int32, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

import amazons
from amazons._headers import ErrorDetails

MOST_CHOICES, MOST_INPUTS = 4 * 35, 4096  # of one position


class Bags(ctypes.Structure):
    _fields_ = (("count", c_int32), ("ends", c_void_p), ("inputs", c_void_p))


class Drawn(ctypes.Structure):
    _fields_ = (
        ("count", c_int32),
        ("targets", c_void_p),
        ("places", c_void_p),
        ("terms", Bags),
        ("inputs", Bags),
    )


def address(array: Any) -> c_void_p:
    return c_void_p(array.data_ptr() if isinstance(array, Tensor) else array.ctypes.data)


def load_teacher_games(library: ctypes.CDLL, path: Path, fade: float) -> None:
    if path.stem not in amazons.VARIANTS or not path.stem.startswith("amazons"):
        sys.exit(f"train: {path} is not named for a variant of Amazons")
    with np.load(path) as file:
        actions = np.ascontiguousarray(file["actions"].T, np.uint8)
        arrays = actions, file["values"].astype(np.int8), file["random"].astype(np.uint8)
        lengths = file["lengths"].astype(np.uint16).tolist()
    moves = sum(lengths)
    if [array.shape for array in arrays] != [(moves, 3), (moves,), (moves,)]:
        sys.exit(f"train: {path}: the arrays do not fit the {moves} moves of `lengths`")
    first = 0
    for length in lengths:
        parts = (address(array[first:]) for array in arrays)
        library.add_teacher_game(path.stem.encode(), c_size_t(length), *parts, c_float(fade))
        first += length


def load_games(library: ctypes.CDLL, folder: Path, fade: float, teacher_fade: float) -> None:
    for path in sorted(folder.glob("*.npz")):
        load_teacher_games(library, path, teacher_fade)
    library.add_own_games.restype = ctypes.c_bool
    for path in sorted(folder.glob("*.pgn")):
        text, error = path.read_bytes(), ErrorDetails()
        if not library.add_own_games(text, c_size_t(len(text)), c_float(fade), byref(error)):
            sys.exit(f"train: {path}, line {error.line}: {error.message.decode()}")


class AddUp(torch.autograd.Function):
    """The sum of each bag's rows. PyTorch's own takes ten times as long for the gradient."""

    @staticmethod
    def forward(context: Any, rows: Tensor, library: ctypes.CDLL, bags: Bags) -> Tensor:
        context.given, rows = (library, bags, rows.shape), rows.contiguous()
        sums = torch.zeros(bags.count, rows.shape[1])
        library.add_up_bags(byref(bags), rows.shape[1], address(rows), address(sums))
        return sums

    @staticmethod
    def backward(context: Any, sums: Tensor) -> tuple[Tensor, None, None]:
        (library, bags, shape), sums = context.given, sums.contiguous()
        rows = torch.zeros(shape)
        library.add_up_gradients(byref(bags), shape[1], address(sums), address(rows))
        return rows, None, None


class Batch:
    """So many positions for one network. Each `draw` puts others in their place."""

    def __init__(self, library: ctypes.CDLL, network: str, positions: int) -> None:
        self.library, self.network, self.positions = library, network.encode(), positions
        self.rows: int = library.row_count(self.network)
        self.numbers = torch.empty(2, positions * MOST_CHOICES)
        sizes = [positions * MOST_CHOICES, positions * MOST_INPUTS] * 2
        self.lists = [np.empty(size, np.int32) for size in sizes]
        terms, inputs = (Bags(0, *map(address, self.lists[at : at + 2])) for at in (0, 2))
        self.drawn = Drawn(0, *map(address, self.numbers), terms, inputs)

    def draw(self, seed: int, is_held_out: bool = False) -> Batch:
        state = byref(ctypes.c_uint64(seed << 32))
        draw = self.library.draw_batch
        draw.restype = ctypes.c_bool
        if not draw(self.network, self.positions, is_held_out, state, byref(self.drawn)):
            sys.exit(f"train: the folder has too few games for the network {self.network.decode()}")
        self.targets, self.places = self.numbers[:, : self.drawn.count]
        return self

    def square_sums(self, of_terms: bool, rows: int) -> Tensor:
        """Return each row's sum of the squares of how often it is added, where that is not 1."""
        bags = self.drawn.terms if of_terms else self.drawn.inputs
        ends, inputs = self.lists[:2] if of_terms else self.lists[2:]
        row, times = inputs[: ends[bags.count - 1]].view(np.int16).reshape(-1, 2).T
        return torch.from_numpy(np.bincount(row, (times != 1) * times.astype(float) ** 2, rows))

    def add_terms(self, rows: Tensor) -> Tensor:
        return AddUp.apply(rows, self.library, self.drawn.terms)

    def add_inputs(self, rows: Tensor) -> Tensor:
        return AddUp.apply(rows, self.library, self.drawn.inputs)
