"""Seeded bootstrap intervals and paired tests."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import permutation_test

SEED = 0
RESAMPLES = 2000


def mean_with_interval(values: ArrayLike) -> dict[str, float]:
    """The `value`, `low` and `high` of a metrics row: a mean and its 95% percentile interval."""
    # Sorted, so that the interval does not depend on the order of the rows.
    sample = np.sort(np.asarray(values, dtype=float))
    means = np.random.default_rng(SEED).choice(sample, (RESAMPLES, len(sample))).mean(axis=1)
    low, high = np.quantile(means, [0.025, 0.975])
    return {"value": float(sample.mean()), "low": float(low), "high": float(high)}


def paired_p_value(first: ArrayLike, second: ArrayLike) -> float:
    """Two-sided sign-flip test that the mean difference between paired scores is zero."""
    differences = np.sort(np.asarray(first, dtype=float) - np.asarray(second, dtype=float))
    return float(permutation_test((differences,), np.mean, permutation_type="samples", rng=SEED).pvalue)
