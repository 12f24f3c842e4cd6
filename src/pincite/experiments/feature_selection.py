"""Houngbo's Tables 8.1 and 8.2: choosing features by correlation, Boruta and least squares."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import polars as pl
from statsmodels.regression.linear_model import OLS

from pincite.experiments.boruta import Forests, boruta
from pincite.experiments.intervals import mean_with_interval
from pincite.experiments.linkage_results import ALL, Row, cell, compared, with_published
from pincite.experiments.rating_models import (
    cross_validate,
    feature_matrix,
    in_canonical_order,
    linear,
    pearson_with_interval,
)
from pincite.experiments.verdicts import verdict
from pincite.features.catalogue import FEATURES
from pincite.tables import VERDICTS, table
from pincite.training.regression import feature_pool

# The thesis judges correlations by eye, and stars a p-value below 0.01.
REDUNDANT = 0.8
SIGNIFICANT = 0.01


class Selection(NamedTuple):
    feature_correlations: pl.DataFrame
    boruta_importances: pl.DataFrame
    metrics: pl.DataFrame
    verdicts: pl.DataFrame


def correlations(pairs: pl.DataFrame) -> pl.DataFrame:
    """first, second and pearson, for the features and the rating. A constant correlates with nothing."""
    names = [*FEATURES, "rating"]
    with np.errstate(invalid="ignore"):
        matrix = np.nan_to_num(np.corrcoef(feature_matrix(pairs, names), rowvar=False))
    rows = [(first, second, matrix[i, j]) for i, first in enumerate(names) for j, second in enumerate(names)]
    return pl.DataFrame(rows, schema=["first", "second", "pearson"], orient="row")


def not_redundant(pearsons: pl.DataFrame) -> list[str]:
    """Of features that are highly correlated, keep the one that follows the rating best."""
    strength = {(first, second): abs(r) for first, second, r in pearsons.iter_rows()}
    kept: list[str] = []
    for name in sorted(FEATURES, key=lambda name: -strength[name, "rating"]):
        if all(strength[name, other] < REDUNDANT for other in kept):
            kept.append(name)
    return kept


def _importance_rows(history: pl.DataFrame, uncorrelated: list[str]) -> Iterator[Row]:
    for name in FEATURES:
        rounds = history.filter(feature=name)
        yield cell("8.1", name, ALL, "importance", **mean_with_interval(rounds["importance"]))
        yield cell("8.1", name, ALL, "confirmed", value=rounds["decision"][0] == "confirmed")
        yield cell("8.1", name, ALL, "kept_by_correlation", value=name in uncorrelated)


def _least_squares_rows(pairs: pl.DataFrame) -> Iterator[Row]:
    names = feature_pool("distance", "knowledge", "corpus")
    design = np.column_stack([np.ones(len(pairs)), feature_matrix(pairs, names)])
    fitted = OLS(pairs["rating"].to_numpy(), design).fit()
    for column, name in enumerate(["intercept", *names]):
        low, high = fitted.conf_int()[column]
        yield cell("8.2", name, ALL, "coefficient", value=fitted.params[column], low=low, high=high)
        yield cell("8.2", name, ALL, "t_value", value=fitted.tvalues[column])
        yield cell("8.2", name, ALL, "p_value", value=fitted.pvalues[column])
    yield cell("8.2", "linear", ALL, "r_squared", value=fitted.rsquared)


def _pool_rows(pairs: pl.DataFrame, pools: dict[str, list[str]]) -> Iterator[Row]:
    """Section 8.3.5: does a smaller pool predict better? As there, each was chosen on all the pairs."""
    ratings = pairs["rating"].to_numpy()
    for pool, names in pools.items():
        if names:
            predictions = cross_validate(linear, feature_matrix(pairs, names), ratings)
            correlation = pearson_with_interval(predictions, ratings, pairs["paper"].to_numpy())
            yield cell("8.2", f"linear, {pool} ({len(names)})", ALL, "pearson", **correlation)


def _listed(rows: pl.DataFrame, column: str, chosen: bool) -> str:
    return ", ".join(rows.filter(pl.col(column) == chosen)["system"]) or "none"


def _verdicts(metrics: pl.DataFrame, rounds: int) -> Iterator[Row]:
    confirmed = compared(metrics, "8.1", "confirmed")
    importances = compared(metrics, "8.1", "importance")
    best = [importances.sort(column)["system"][-1] for column in ("value", "published")]
    reason = (
        f"Judged on the decisions, of which {(confirmed['gap'] == 0).sum()} of {len(confirmed)} agree. "
        f"Not confirmed after {rounds} rounds: {_listed(confirmed, 'value', False)} "
        f"(published: {_listed(confirmed, 'published', False)}). The most important is {best[0]} "
        f"(published: {best[1]}). The thesis defines each feature in a line and gives no parameters, "
        "and its LSA model is of another corpus."
    )
    yield verdict(confirmed, "houngbo-8.1", "Feature importance by Boruta", reason, tolerance=0)

    starred = (
        compared(metrics, "8.2", "p_value")
        .filter(pl.col("system") != "intercept")
        .with_columns((pl.col("value", "published") < SIGNIFICANT).cast(pl.Float64))
    )
    fit = compared(metrics, "8.2", "r_squared").row(0, named=True)
    reason = (
        f"Judged on which features have p < {SIGNIFICANT}: {_listed(starred, 'value', True)} "
        f"(published: {_listed(starred, 'published', True)}). R² is {fit['value']:.3f} "
        f"(published: {fit['published']:.3f}). Several features are nearly collinear, so a coefficient "
        "turns on details of their definitions that the thesis does not give. Its degrees of freedom "
        "imply 4,445 pairs, which is its 22 papers and the 187 rows of a 23rd file."
    )
    yield verdict(starred, "houngbo-8.2", "Feature selection by least squares", reason, tolerance=0)


def select_features(pairs: pl.DataFrame, forests: Forests) -> Selection:
    """`pairs` is the table rated_features."""
    pairs = in_canonical_order(pairs)
    pearsons = correlations(pairs)
    uncorrelated = not_redundant(pearsons)
    history = boruta(
        feature_matrix(pairs, list(FEATURES)), pairs["rating"].to_numpy(), list(FEATURES), forests
    )
    rows = [*_importance_rows(history, uncorrelated), *_least_squares_rows(pairs)]
    pools = {
        "every feature": list(FEATURES),
        "kept by correlation": uncorrelated,
        "confirmed by Boruta": [
            row["system"] for row in rows if row["metric"] == "confirmed" and row["value"]
        ],
        "significant by least squares": [
            row["system"]
            for row in rows
            if row["metric"] == "p_value" and row["value"] < SIGNIFICANT and row["system"] in FEATURES
        ],
    }
    metrics = with_published([*rows, *_pool_rows(pairs, pools)])
    return Selection(
        pearsons, history, metrics, table(_verdicts(metrics, history["round"].n_unique()), VERDICTS)
    )
