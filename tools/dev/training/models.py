# SPDX-License-Identifier: MIT
"""The engine's networks in PyTorch, and their training."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, hardtanh

from batches import Batch
from c_source.small_networks import CHUNK_ROWS, MOST_DIGIT

UNIT_ONE = 1024  # as AMZI_UNIT_ONE
COARSE_STEP = 16  # rows that are added once need be no finer, and so compress better for the web
MOST_WEIGHT = 2047  # with no more, 32 products with 16-bit units fit 32 bits, as do the pooled ones
COMMON_ROW = 0.3  # the mean square of a count from which it is decorrelated
AMAZONS = 4  # of a side
WARMING_STEPS, JUDGING_BATCHES = 50, 100


def rounded(weights: Tensor, one: Tensor | int) -> Tensor:
    """Round as the library's integers do, but let the gradient through."""
    return weights + ((weights * one).round() / one - weights).detach()


class Rows(nn.Module):
    """The weights of the terms or of the inputs, as a change from `start`.

    Counts of squares are large and much alike, which stalls gradient descent. So the change is
    learned for whitened counts.
    """

    def __init__(self, start: Tensor, one: int, example: Batch, of_terms: bool = False) -> None:
        super().__init__()
        self.start, self.one, self.of_terms = start, one, of_terms
        self.change = nn.Parameter(torch.zeros_like(start))
        squares = example.square_sums(of_terms, len(start)) / example.positions
        self.fineness = torch.where((squares > 0) | of_terms, one, one // COARSE_STEP)[:, None]
        self.common = torch.nonzero(squares > COMMON_ROW)[:, 0]
        dense = self.add_up(example, torch.eye(len(start))[:, self.common])
        sizes, axes = torch.linalg.eigh(dense.T @ dense / example.positions)
        self.whitening = axes * (sizes + 1).rsqrt() @ axes.T

    def add_up(self, batch: Batch, rows: Tensor) -> Tensor:
        return batch.add_terms(rows) if self.of_terms else batch.add_inputs(rows)

    def weights(self) -> Tensor:
        whitened = self.whitening @ self.change[self.common]
        return rounded(self.start + self.change.index_copy(0, self.common, whitened), self.fineness)

    def tables(self, name: str) -> dict[str, Tensor]:
        return {name: self.weights() * self.one}

    def forward(self, batch: Batch) -> Tensor:
        return self.add_up(batch, self.weights())


def digits(numbers: Tensor) -> Tensor:
    return rounded(numbers.clamp(-MOST_DIGIT, MOST_DIGIT), 1)


class FactoredRows(Rows):
    """The rows of a small network, as c_source/small_networks.py stores them."""

    DIGITS_IN_ONE, COUNT_STEP = 40, 3

    def __init__(self, start: Tensor, one: int, example: Batch) -> None:
        super().__init__(start, one, example)
        rows, width = start.shape
        self.chunks = torch.arange(rows) // CHUNK_ROWS
        self.coefficients = nn.Parameter(0.1 * torch.randn(rows, 2))
        self.bases = nn.Parameter(0.4 * torch.randn(int(self.chunks[-1]) + 1, 2, width))
        (self.counts,) = torch.nonzero(self.fineness[:, 0] == one, as_tuple=True)

    def tables(self, name: str = "") -> dict[str, Tensor]:
        tables = {
            "coefficients": digits(self.DIGITS_IN_ONE * self.coefficients),
            "bases": digits(self.DIGITS_IN_ONE * self.bases).flatten(0, 1),
            "counts": self.COUNT_STEP
            * digits(super().weights()[self.counts] * self.one / self.COUNT_STEP),
        }
        return {name: table for name, table in tables.items() if len(table)}

    def weights(self) -> Tensor:
        tables = self.tables()
        bases = tables["bases"].view_as(self.bases)[self.chunks]
        rows = (tables["coefficients"][:, :, None] * bases).sum(1) / 2
        return rows.index_copy(0, self.counts, tables.get("counts", rows[:0])) / self.one


class Layer(nn.Module):
    """Weighted sums of the positive units. `one` is the library's integer for a weight of 1."""

    def __init__(self, start: Tensor, one: int, most: int, is_small: bool) -> None:
        super().__init__()
        self.unrounded, self.one, self.most = nn.Parameter(start), one, most
        self.step = most // MOST_DIGIT if is_small else 1

    def weights(self) -> Tensor:
        most = self.most // self.step
        steps = rounded((self.unrounded * self.one / self.step).clamp(-most, most), 1)
        return steps * self.step / self.one

    def tables(self, name: str) -> dict[str, Tensor]:
        return {name: self.weights() * self.one}

    def forward(self, units: Tensor) -> Tensor:
        return units.relu() @ self.weights().T


class Shape(NamedTuple):
    first: int  # the units of the first layer and of the last, as the game's weights.h has them
    last: int
    unit: int  # the library's integer for log odds of 1
    is_small: bool = False


class Model(nn.Module):
    """Rows that are added up, and log odds for each stage."""

    def __init__(self, example: Batch, shape: Shape, stages: int = 1) -> None:
        super().__init__()
        kind = FactoredRows if shape.is_small else Rows
        self.rows = kind(torch.zeros(example.rows, shape.first), UNIT_ONE, example)
        nn.init.normal_(self.rows.change, std=0.03)
        start = 0.2 * torch.randn(1, shape.last).repeat(stages, 1)
        most = min(MOST_WEIGHT, 32 * MOST_WEIGHT // shape.last)
        self.outputs = Layer(start, shape.unit, most, shape.is_small)

    def tables(self) -> Iterator[tuple[str, Tensor]]:
        """Give the integers of each part, under its name."""
        for part_name, part in self.named_children():
            for name, table in part.tables(part_name).items():
                yield name, table.round().int()

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        raise NotImplementedError


class Policy(Model):
    """A softmax over the choices of a position."""

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        log_odds = self.outputs(self.rows(batch))[:, 0]
        positions = (batch.places == 0).cumsum(0) - 1
        totals = torch.zeros(batch.positions).index_add(0, positions, log_odds.exp())
        return {"network": (totals.log().sum() - log_odds @ batch.targets) / len(totals)}


class Guesses(Model):
    """The solver's: the log odds of a win, and log2 of the nodes of a win and of a loss."""

    VERDICT_WEIGHT, LEAST_DOUBLINGS = 8, 2

    def __init__(self, example: Batch, shape: Shape) -> None:
        super().__init__(example, shape, stages=3)

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        log_odds, *sizes = self.outputs(self.rows(batch)).T
        is_solved, wins = ~batch.targets.isnan(), batch.targets.nan_to_num()
        verdict = binary_cross_entropy_with_logits(log_odds, wins, reduction="none")
        win, loss = (batch.places - size for size in sizes)
        # A proof that was not found takes at least so many nodes.
        unsolved = win.relu() ** 2 + loss.relu() ** 2
        size = torch.where(is_solved, torch.where(wins == 1, win, loss) ** 2, unsolved)
        weights = batch.places - self.LEAST_DOUBLINGS  # a wrong guess at a large one costs more
        return {
            "verdict": self.VERDICT_WEIGHT * (weights * is_solved * verdict).mean(),
            "size": (weights * size).mean(),
        }


class Evaluation(Model):
    """A weighted sum that must do well alone, and a network that corrects it."""

    def __init__(self, example: Batch, shape: Shape, terms: Tensor) -> None:
        super().__init__(example, shape, terms.shape[1])
        self.stages = torch.arange(terms.shape[1])
        self.terms = Rows(terms / shape.unit, shape.unit, example, of_terms=True)
        self.terms.requires_grad_(not shape.is_small)  # it shares them with the full network

    def last_units(self, batch: Batch) -> Tensor:
        return self.rows(batch)

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        shares = (1 - (batch.places[:, None] - self.stages).abs()).relu()
        alone = (shares * self.terms(batch)).sum(1)
        corrected = alone.detach() + (shares * self.outputs(self.last_units(batch))).sum(1)
        return {
            "sum": binary_cross_entropy_with_logits(alone, batch.targets),
            "network": binary_cross_entropy_with_logits(corrected, batch.targets),
        }


class AmazonsEvaluation(Evaluation):
    """Its first layer judges each amazon by herself, and the counts of squares."""

    def __init__(self, example: Batch, shape: Shape, terms: Tensor) -> None:
        super().__init__(example, shape, terms)
        start = torch.randn(shape.last, 3 * shape.first) / (9 * shape.first) ** 0.5
        self.mixing = Layer(start, UNIT_ONE, MOST_WEIGHT, shape.is_small)
        self.rows.change.data += 0.015  # so that few units begin dead

    def last_units(self, batch: Batch) -> Tensor:
        units = hardtanh(self.rows(batch), 0, 2).view(batch.positions, 2 * AMAZONS + 1, -1)
        sides = units[:, :-1].view(batch.positions, 2, AMAZONS, -1).sum(2).flatten(1)
        return self.mixing(torch.cat([sides, units[:, -1]], 1))


def report(model: Model, batch: Batch) -> str:
    with torch.no_grad():
        losses = [model.losses(batch.draw(seed, True)) for seed in range(JUDGING_BATCHES)]
    means = {name: sum(float(each[name]) for each in losses) / len(losses) for name in losses[0]}
    return ", ".join(f"{name} {mean:.5f}" for name, mean in means.items())


def fit(model: Model, batch: Batch, positions: int, rate: float, decay: float) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=decay, fused=True)
    steps = positions // batch.positions
    for step in range(steps):
        optimizer.param_groups[0]["lr"] = rate * min((step + 1) / WARMING_STEPS, 1 - step / steps)
        optimizer.zero_grad()
        torch.stack(list(model.losses(batch.draw(step)).values())).sum().backward()
        optimizer.step()
