"""Fit a linear ranker by the softmax over each citation's candidate sentences (ListNet's loss)."""

from collections.abc import Sequence

import numpy as np

_STEPS = 40
_TOLERANCE = 1e-6


def fit_listwise(
    features: Sequence[np.ndarray],
    relevant: Sequence[Sequence[int]],
    penalty: float,
    importance: Sequence[float] | None = None,
) -> np.ndarray:
    """The weights for matrices of sentences by features, one matrix a citation.

    `penalty` is that of ridge regression on standardised features.
    Newton's method needs a tenth of L-BFGS's passes over the rows, and an ablation makes many fits.
    """
    sizes = [len(matrix) for matrix in features]
    starts, citation = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)
    mass = np.ones(len(sizes)) if importance is None else np.array(importance)
    rows = np.concatenate(features, dtype=float)
    scale = np.maximum(rows.std(axis=0), 1e-3)
    rows /= scale
    observed = mass @ [
        rows[start + np.array(own)].mean(axis=0) for start, own in zip(starts, relevant, strict=True)
    ]

    def evaluate(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = rows @ weights
        peaks = np.maximum.reduceat(scores, starts)
        powers = np.exp(scores - peaks[citation])
        totals = np.add.reduceat(powers, starts)
        loss = mass @ (np.log(totals) + peaks) - observed @ weights
        return loss + penalty / 2 * np.sum(weights**2), powers / totals[citation]

    weights = np.zeros(len(scale))
    loss, chances = evaluate(weights)
    for _ in range(_STEPS):
        weighted = rows * (chances * mass[citation])[:, None]
        expected = np.add.reduceat(weighted, starts)
        gradient = expected.sum(axis=0) - observed + penalty * weights
        hessian = weighted.T @ rows - (expected.T / mass) @ expected + penalty * np.eye(len(scale))
        step = np.linalg.solve(hessian, gradient)
        if gradient @ step < _TOLERANCE:
            break
        while (trial := evaluate(weights - step))[0] > loss:
            step /= 2
        weights, (loss, chances) = weights - step, trial
    return weights / scale
