"""Rows of the metrics table for predicted roles."""

from typing import Any

import numpy as np
import polars as pl
from numpy.typing import ArrayLike

from pincite.experiments.intervals import RESAMPLES, SEED, percentile_interval
from pincite.tables import ROLES
from pincite.training.role_scores import class_scores, confusions

AVERAGE = "average"
Row = dict[str, Any]


def role_rows(gold: ArrayLike, predicted: ArrayLike, groups: pl.Series | None = None) -> list[Row]:
    """`metric`, `role`, `value`, `low` and `high`, for each gold role and for their weighted average.

    The 95% intervals resample the `groups`, such as articles, or else the sentences.
    """
    cells = confusions(gold, predicted).reshape(-1, len(ROLES) ** 2)
    if groups is not None:
        cells = np.add.reduceat(cells, np.flatnonzero(groups.rle_id().is_first_distinct()))
    # Drawing counts of the distinct units equals drawing the units, and is far quicker for sentences.
    units, counts = np.unique(cells[cells.any(axis=1)], axis=0, return_counts=True)
    draws = np.random.default_rng(SEED).multinomial(counts.sum(), counts / counts.sum(), RESAMPLES)
    totals = (np.vstack([counts, draws]) @ units).reshape(-1, len(ROLES), len(ROLES))
    present = [*(totals[0].sum(axis=1) > 0), True]
    rows = []
    for metric, scores in class_scores(totals).items():
        low, high = percentile_interval(scores[1:])
        for index in np.flatnonzero(present):
            figures = {"value": scores[0, index], "low": low[index], "high": high[index]}
            rows.append({"metric": metric, "role": (*ROLES, AVERAGE)[index], **figures})
    return rows


def headline(rows: list[Row]) -> Row:
    """The weighted F1."""
    return next(row for row in rows if (row["metric"], row["role"]) == ("f1", AVERAGE))
