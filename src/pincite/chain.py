"""Linear-chain conditional random fields over many sequences at once.

The rows of all sequences are stacked in order, and `first` is True where a sequence starts.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from pincite.weights import Floats, LinearModel, softmax

Flags = NDArray[np.bool_]


def _steps(first: Flags) -> list[NDArray[np.intp]]:
    """The rows that are second in their sequence, then those that are third, and so on."""
    rows = np.arange(len(first))
    depth = rows - np.maximum.accumulate(np.where(first, rows, 0))
    return np.split(np.argsort(depth, kind="stable"), np.cumsum(np.bincount(depth))[:-1])[1:]


def forward_backward(scores: Floats, first: Flags, transitions: Floats) -> tuple[Floats, Floats, float]:
    """Each row's label probabilities, the expected count of each transition, and the log partition sum.

    `scores[row, label]` and `transitions[previous, next]` are log potentials; a score may be -inf.
    """
    peak = scores.max(axis=1, keepdims=True)
    local, moves, steps = np.exp(scores - peak), np.exp(transitions), _steps(first)
    scale = local.sum(axis=1, keepdims=True)
    forward, backward = local / scale, np.ones_like(local)
    # einsum, unlike BLAS, rounds a row the same way whatever the other rows are.
    for rows in steps:
        reached = np.einsum("ri,ij->rj", forward[rows - 1], moves) * local[rows]
        scale[rows] = reached.sum(axis=1, keepdims=True)
        forward[rows] = reached / scale[rows]
    local /= scale
    for rows in reversed(steps):
        backward[rows - 1] = np.einsum("rj,ij->ri", local[rows] * backward[rows], moves)
    later = np.flatnonzero(~first)
    counts = np.einsum("ri,rj->ij", forward[later - 1], local[later] * backward[later]) * moves
    return forward * backward, counts, float(np.log(scale).sum() + peak.sum())


@dataclass(frozen=True)
class Chain:
    """Scores of each row's labels, and of each pair of neighbouring labels."""

    emissions: LinearModel
    transitions: Floats

    @classmethod
    def load(cls, path: Path) -> Self:
        model = LinearModel.load(path, "transitions")
        return cls(model, model.extras["transitions"])

    def save(self, path: Path) -> None:
        model = self.emissions
        extras = {**model.extras, "transitions": self.transitions}
        LinearModel(model.weights, model.bias, model.classes, extras).save(path)

    def probabilities(self, features: Any, first: Flags, offset: Floats | float = 0.0) -> Floats:
        """The probability of each row's labels given its whole sequence. `offset` adds to the scores."""
        scores = self.emissions.scores(features) + offset
        return softmax(scores) if first.all() else forward_backward(scores, first, self.transitions)[0]


def fit_chain(
    features: Any,
    first: Flags,
    allowed: Flags,
    classes: tuple[str, ...],
    *,
    penalty: float = 1.0,
    iterations: int = 150,
) -> Chain:
    """Maximise the L2-penalised likelihood that each row has one of its `allowed[row, label]` labels."""
    from scipy.optimize import minimize  # slow to import, and only training needs it

    size = len(classes)
    barred = np.where(allowed, 0.0, -np.inf)

    def unpack(flat: Floats) -> tuple[Floats, Floats, Floats]:
        table = flat.reshape(-1, size)
        return table[size + 1 :], table[size], table[:size]

    def loss(flat: Floats) -> tuple[float, Floats]:
        weights, bias, transitions = unpack(flat)
        scores = features @ weights + bias
        free, free_counts, free_total = forward_backward(scores, first, transitions)
        gold, gold_counts, gold_total = forward_backward(scores + barred, first, transitions)
        errors = free - gold
        slope = np.vstack([free_counts - gold_counts, errors.sum(axis=0), features.T @ errors]).ravel()
        return free_total - gold_total + penalty * float(flat @ flat) / 2, slope + penalty * flat

    start = np.zeros((features.shape[1] + size + 1) * size)
    fitted = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": iterations})
    weights, bias, transitions = unpack(fitted.x)
    return Chain(LinearModel(weights, bias, classes), transitions)
