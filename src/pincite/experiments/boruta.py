"""Boruta feature selection (Kursa and Rudnicki 2010), with the importance that its R package uses.

The Python port ranks by impurity, which favours features with many distinct values, and so cannot
be set beside the thesis's Z-scores.
"""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy.stats import binom
from sklearn.tree import DecisionTreeRegressor

from pincite.experiments.intervals import SEED
from pincite.features.registry import Matrix

logger = logging.getLogger(__name__)
SIGNIFICANCE = 0.01
SHADOWS = ("shadow (least)", "shadow (mean)", "shadow (greatest)")


class Forests(NamedTuple):
    trees: int = 500
    most_rounds: int = 15


def _importances(values: Matrix, targets: Matrix, trees: int, rng: np.random.Generator) -> Matrix:
    """For each column, the Z-score over a random forest of the out-of-bag error that shuffling it adds."""
    size, width = values.shape
    columns = np.arange(width)
    losses = np.empty((trees, width))
    for number in range(trees):
        draws = np.bincount(rng.integers(size, size=size), minlength=size)
        tree = DecisionTreeRegressor(
            max_features="sqrt", min_samples_split=6, random_state=rng.integers(2**31)
        )
        tree.fit(values[draws > 0], targets[draws > 0], sample_weight=draws[draws > 0])
        unseen = values[draws == 0]
        # A copy for each shuffled column, and a last one left as it is.
        copies = np.tile(unseen, (width + 1, 1, 1))
        copies[columns, :, columns] = rng.permutation(unseen).T
        predictions = tree.predict(copies.reshape(-1, width), check_input=False).reshape(width + 1, -1)
        errors = ((predictions - targets[draws == 0]) ** 2).mean(axis=1)
        losses[number] = errors[:-1] - errors[-1]
    standard_errors = losses.std(axis=0) / np.sqrt(trees)
    return np.divide(losses.mean(axis=0), standard_errors, out=np.zeros(width), where=standard_errors > 0)


def boruta(values: Matrix, targets: Matrix, names: Sequence[str], forests: Forests) -> pl.DataFrame:
    """feature, round, importance and decision (confirmed, rejected, tentative or shadow).

    A feature is confirmed once it has beaten every shuffled shadow significantly often, and rejected
    once it has done so significantly seldom. A rejected feature takes no part in later rounds.
    """
    rng = np.random.default_rng(SEED)
    features = np.array(names)
    decisions = np.full(len(names), "tentative", dtype=object)
    hits = np.zeros(len(names), dtype=int)
    history = []
    for number in range(1, forests.most_rounds + 1):
        active = decisions != "rejected"
        columns = np.hstack([values[:, active], rng.permuted(values[:, active], axis=0)]).astype(np.float32)
        real, shadows = np.split(_importances(columns, targets, forests.trees, rng), 2)
        hits[active] += real > shadows.max()
        scores = [*real, shadows.min(), shadows.mean(), shadows.max()]
        scored = zip([*features[active].tolist(), *SHADOWS], scores, strict=True)
        history += [(name, number, score) for name, score in scored]
        undecided, bonferroni = decisions == "tentative", SIGNIFICANCE / len(names)
        decisions[undecided & (binom.sf(hits - 1, number, 0.5) < bonferroni)] = "confirmed"
        decisions[undecided & (binom.cdf(hits, number, 0.5) < bonferroni)] = "rejected"
        logger.info("Boruta round %d: %d undecided", number, (decisions == "tentative").sum())
        if "tentative" not in decisions:
            break
    schema = {"feature": pl.String, "round": pl.Int32, "importance": pl.Float64}
    decision = pl.col("feature").replace_strict(dict(zip(names, decisions, strict=True)), default="shadow")
    return pl.DataFrame(history, schema=schema, orient="row").with_columns(decision=decision)
