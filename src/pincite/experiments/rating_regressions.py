"""Houngbo's Tables 8.3 and 8.8 to 8.10: how well each regression's predictions follow the ratings."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import polars as pl

from pincite.experiments.linkage_results import (
    ALL,
    CANDIDATE_SETS,
    FILTERED,
    ORACLE,
    RETRAINED,
    TOLERANCE,
    Row,
    cell,
    closeness,
    compared,
    with_published,
)
from pincite.experiments.rating_models import (
    cross_validate,
    feature_matrix,
    in_canonical_order,
    linear,
    ordinal,
    pearson_with_interval,
    support_vector,
)
from pincite.experiments.verdicts import verdict
from pincite.features.registry import Matrix
from pincite.tables import VERDICTS, table
from pincite.training.regression import feature_pool

GROUPINGS = ("0-1-2-3-4-5", "0-1-2-3-45", "0-12-3-45", "0-123-45", "0-12345")
FEATURE_GROUPS = {
    "DB": ("distance",),
    "DB+KB": ("distance", "knowledge"),
    "DB+KB+CB": ("distance", "knowledge", "corpus"),
}


def regroup(ratings: Matrix, grouping: str) -> Matrix:
    """Each rating's place among the grouping's classes, from 0."""
    return np.array([place for place, merged in enumerate(grouping.split("-")) for _ in merged])[ratings]


def _rows(pairs: pl.DataFrame, candidates: str) -> Iterator[Row]:
    number = "8.8" if candidates == ALL else "8.9"
    papers, ratings = pairs["paper"].to_numpy(), pairs["rating"].to_numpy()
    for rating, count in enumerate(np.bincount(ratings, minlength=6)):
        yield cell("8.3", f"rated {rating}", candidates, "sentences", value=count)
    for grouping, (features, groups) in product(GROUPINGS, FEATURE_GROUPS.items()):
        values, targets = feature_matrix(pairs, feature_pool(*groups)), regroup(ratings, grouping)
        setting = f"{grouping}, {candidates}"
        for name, learner in [("support vector", support_vector), ("linear", linear)]:
            predictions = cross_validate(learner, values, targets)
            system = f"{name}, {features}"
            yield cell(
                number, system, setting, "pearson", **pearson_with_interval(predictions, targets, papers)
            )
            if grouping == GROUPINGS[0] and features == "DB+KB+CB":
                yield cell(number, system, setting, "prediction_sd", value=predictions.std())
        if candidates == ALL and grouping != "0-12345":
            both = cross_validate(ordinal, values, targets).T
            for name, predictions in zip(["ordinal", "ordinal (expected rating)"], both, strict=True):
                correlation = pearson_with_interval(predictions, targets, papers)
                yield cell("8.10", f"{name}, {features}", setting, "pearson", **correlation)


def _verdicts(metrics: pl.DataFrame) -> Iterator[Row]:
    def figure(system: str, candidates: str, metric: str = "pearson", digits: str = ".3f") -> str:
        setting = f"{GROUPINGS[0]}, {candidates}"
        row = metrics.filter(system=f"{system}, DB+KB+CB", setting=setting, metric=metric).row(0, named=True)
        return f"{row['value']:{digits}}" + (
            f" (published: {row['published']:.3f})" if row["published"] else ""
        )

    def total(candidates: str, column: str, relevant: bool) -> str:
        rows = metrics.filter(
            (pl.col("system") != "rated 0") == relevant, setting=candidates, metric="sentences"
        )
        return f"{rows[column].sum():,.0f}"

    counts = compared(metrics, "8.3", "sentences")
    reason = (
        f"The files hold {total(ALL, 'value', True)} relevant sentences (published: "
        f"{total(ALL, 'published', True)}) and {total(ALL, 'value', False)} others (published: "
        f"{total(ALL, 'published', False)}). The Method classifier, retrained on substitute data, keeps "
        f"{total(ORACLE, 'value', False)} of the others (published: {total(ORACLE, 'published', False)}). "
        f"Applied to the relevant ones too, it keeps {total(FILTERED, 'value', True)}; "
        "the thesis keeps them all."
    )
    yield verdict(counts, "houngbo-8.3", "Sentences by rating", reason, tolerance=0)

    for number, candidates in [("8.8", ALL), ("8.9", ORACLE)]:
        rows = compared(metrics, number, "pearson")
        reason = (
            f"{closeness(rows, 'correlations')} With every feature and rating, linear regression reaches "
            f"{figure('linear', candidates)} and support vectors {figure('support vector', candidates)}. "
            "Most ratings are 0, which pulls the support-vector fit towards a constant: "
            "its predictions have a standard deviation of "
            f"{figure('support vector', candidates, 'prediction_sd', '.1g')}, against "
            f"{figure('linear', candidates, 'prediction_sd', '.2f')} for the linear fit. "
            "The features are ours, since the thesis gives no parameters for them."
        )
        if candidates == ORACLE:
            honest = figure("linear", FILTERED)
            reason += f" {RETRAINED} With the filter on every sentence, the linear fit reaches {honest}."
        title = f"Linear and support-vector regression, {'all' if candidates == ALL else 'Method'} sentences"
        yield verdict(rows, f"houngbo-{number}", title, reason, tolerance=TOLERANCE)

    rows = compared(metrics, "8.10", "pearson")
    reason = (
        f"{closeness(rows, 'correlations')} With every feature and rating, the most probable rating reaches "
        f"{figure('ordinal', ALL)}, and the same model's expected rating "
        f"{figure('ordinal (expected rating)', ALL)}."
    )
    yield verdict(rows, "houngbo-8.10", "Ordinal regression", reason, tolerance=TOLERANCE)


def reproduce_regressions(
    features: pl.DataFrame, candidates: pl.DataFrame
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Metrics and verdicts, from rated_features and the annotated candidates."""
    pairs = features.join(candidates.select("sentence_id", "thesis_role"), on="sentence_id")
    metrics = with_published(
        row
        for name, kept in CANDIDATE_SETS.items()
        for row in _rows(in_canonical_order(pairs.filter(kept)), name)
    )
    return metrics, table(_verdicts(metrics), VERDICTS)
