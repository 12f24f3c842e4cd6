"""Precision and NDCG at k.

Tied scores count at their expected value over every order of the tie (McSherry and Najork 2008),
so no metric depends on the order of the rows. `k` defaults to the number of relevant rows.
A row scored -inf was not retrieved: it earns nothing, but still counts in k and in the ideal ranking.
"""

import numpy as np
from numpy.typing import ArrayLike

from pincite.weights import Floats


def _expected_gains(scores: ArrayLike, gains: Floats) -> Floats:
    """The gain at each rank, best first."""
    descending = -np.asarray(scores, dtype=float)
    _, tie, sizes = np.unique(descending, return_inverse=True, return_counts=True)
    earned = np.where(np.isposinf(descending), 0.0, gains)
    return np.repeat(np.bincount(tie, weights=earned, minlength=len(sizes)) / sizes, sizes)


def _relevant(ratings: ArrayLike) -> Floats:
    return (np.asarray(ratings) > 0).astype(float)


def hits_at_k(scores: ArrayLike, relevant: ArrayLike, k: int) -> float:
    """How many of the top k are relevant."""
    return float(_expected_gains(scores, _relevant(relevant))[:k].sum())


def precision_at_k(scores: ArrayLike, ratings: ArrayLike, k: int | None = None) -> float:
    """The share of the top k with a rating above 0."""
    k = int(_relevant(ratings).sum()) if k is None else k
    return hits_at_k(scores, ratings, k) / k if k else 0.0


def ndcg_at_k(scores: ArrayLike, ratings: ArrayLike, k: int | None = None, *, graded: bool = False) -> float:
    """NDCG with the discount log2(rank + 1). The gain is 1 for a rating above 0, or the rating if graded."""
    k = int(_relevant(ratings).sum()) if k is None else k
    gains = np.asarray(ratings, dtype=float) if graded else _relevant(ratings)
    discounts = 1 / np.log2(np.arange(min(k, len(gains))) + 2)
    ideal = np.sort(gains)[::-1][:k] @ discounts
    return float(_expected_gains(scores, gains)[:k] @ discounts / ideal) if ideal else 0.0
