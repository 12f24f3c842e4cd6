"""Seeded bootstrap intervals and paired tests."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.stats import permutation_test

SEED = 0
RESAMPLES = 2000


def resample(units: ArrayLike) -> NDArray[np.float64]:
    """The rows, drawn with replacement, once for each place along a new first axis."""
    rows = np.asarray(units, dtype=float)
    return np.random.default_rng(SEED).choice(rows, (RESAMPLES, len(rows)))


def percentile_interval(resampled: ArrayLike) -> NDArray[np.float64]:
    """The low and high ends of a 95% interval, from a statistic's values along the first axis."""
    return np.quantile(np.asarray(resampled, dtype=float), [0.025, 0.975], axis=0)


def mean_with_interval(values: ArrayLike) -> dict[str, float]:
    """The `value`, `low` and `high` of a metrics row: a mean and its 95% percentile interval."""
    # Sorted, so that the interval does not depend on the order of the rows.
    sample = np.sort(np.asarray(values, dtype=float))
    low, high = percentile_interval(resample(sample).mean(axis=1))
    return {"value": float(sample.mean()), "low": float(low), "high": float(high)}


def ratio_with_interval(above: ArrayLike, below: ArrayLike) -> dict[str, float]:
    """The ratio of two sums over the same units, and its interval from resampling the units."""
    tops, bottoms = resample(np.column_stack([above, below])).sum(axis=1).T
    low, high = percentile_interval(tops / bottoms)
    return {"value": float(np.sum(above) / np.sum(below)), "low": float(low), "high": float(high)}


def paired_p_value(first: ArrayLike, second: ArrayLike) -> float:
    """Two-sided sign-flip test that the mean difference between paired scores is zero."""
    differences = np.sort(np.asarray(first, dtype=float) - np.asarray(second, dtype=float))
    return float(permutation_test((differences,), np.mean, permutation_type="samples", rng=SEED).pvalue)
