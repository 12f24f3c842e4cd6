"""Bugorski's tables, from the scores of the whole grid."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import polars as pl

from pincite.experiments.intervals import mean_with_interval
from pincite.experiments.section_effects import best_configuration, conclusions, per_article, variable_effects
from pincite.experiments.section_grid import VARIABLES, structured_corpus
from pincite.experiments.section_published import (
    COLUMNS,
    FIXED_EXPRESSION_CHANGES,
    ROWS,
    TABLE_4_2,
    TABLE_4_13,
)
from pincite.experiments.section_questions import exponent_effects, vote_effects
from pincite.experiments.section_statistics import corpus_statistics
from pincite.experiments.verdicts import verdict
from pincite.sections.configuration import CLASSIFIERS
from pincite.tables import METRICS, VERDICTS, table

_FIXED_EXPRESSION_TABLES = {"bigrams": "bugorski-4.14", "words": "bugorski-4.15"}


class Reproduction(NamedTuple):
    section_grid: pl.DataFrame
    section_conclusions: pl.DataFrame
    metrics: pl.DataFrame
    verdicts: pl.DataFrame


def reproduce_thesis(sentences: pl.DataFrame, grid: pl.DataFrame) -> Reproduction:
    """`grid` is `score_grid`'s for every filter, on these sentences."""
    corpus = structured_corpus(sentences)
    grid = grid.sort(VARIABLES)
    rows = [
        *corpus_statistics(corpus),
        *_table_4_2(grid),
        *_table_4_13(grid),
        *_tables_4_14_and_4_15(grid),
        *variable_effects(grid),
        *best_configuration(grid),
        *exponent_effects(corpus),
        *vote_effects(corpus),
    ]
    metrics = table(({**row, "dataset": "bmc92"} for row in rows), METRICS)
    # A mean gap between counts would say nothing. The data is a substitute: the thesis lists no articles.
    scores = metrics.filter(metric="f1")
    verdicts = [
        verdict(scores, name, title, reason, tolerance=0.02, substituted=True)
        for name, title, reason in _comparisons(metrics)
    ]
    return Reproduction(grid.drop("article_f1"), conclusions(grid), metrics, table(verdicts, VERDICTS))


def _table_4_2(grid: pl.DataFrame) -> Iterator[dict[str, Any]]:
    unfiltered = grid.filter(filters="none", fixed_expressions=False)
    for feature_set, by_weighting in TABLE_4_2.items():
        for weighting, published in by_weighting.items():
            yield {
                "system": "cosine, mean of the classifiers",
                "setting": f"{weighting}, {feature_set}, none",
                "metric": "f1",
                **mean_with_interval(per_article(unfiltered, feature_set=feature_set, weighting=weighting)),
                "published": published,
                "thesis_table": "bugorski-4.2",
            }


def _table_4_13(grid: pl.DataFrame) -> Iterator[dict[str, Any]]:
    words = grid.filter(feature_set="words", fixed_expressions=False)
    for filters, published in TABLE_4_13.items():
        for (row, weighting), (column, classifier) in product(enumerate(ROWS), enumerate(COLUMNS)):
            scores = per_article(words, classifier=classifier, weighting=weighting, filters=filters)
            yield {
                "system": classifier,
                "setting": f"{weighting}, words, {filters}",
                "metric": "f1",
                **mean_with_interval(scores),
                "published": published[row][column],
                "thesis_table": "bugorski-4.13",
            }


def _tables_4_14_and_4_15(grid: pl.DataFrame) -> Iterator[dict[str, Any]]:
    """Fixed expressions on each classifier's best and worst of Table 4.13's weightings and filters."""
    tried = grid.filter(pl.col("filters").is_in(list(TABLE_4_13)), pl.col("weighting").is_in(ROWS))
    for (feature_set, name), classifier in product(_FIXED_EXPRESSION_TABLES.items(), CLASSIFIERS):
        family = tried.filter(classifier=classifier, feature_set=feature_set)
        ranked = family.filter(fixed_expressions=False).sort("f1", maintain_order=True)
        for case, index in [("best", -1), ("worst", 0)]:
            weighting, filters = ranked.select("weighting", "filters").row(index)
            plain, fixed = (
                per_article(family, weighting=weighting, filters=filters, fixed_expressions=on)
                for on in (False, True)
            )
            setting = f"{case}: {weighting}, {feature_set}, {filters}"
            row = {"system": classifier, "setting": setting, "metric": "f1", "thesis_table": name}
            yield {**row, **mean_with_interval(plain)}
            row["setting"] += ", fixed expressions"
            yield {**row, **mean_with_interval(fixed)}
            yield {
                **row,
                "metric": "relative_f1_change",
                **mean_with_interval((fixed - plain) / plain.mean()),
                "published": FIXED_EXPRESSION_CHANGES[feature_set].get((classifier, case)),
            }


def _comparisons(metrics: pl.DataFrame) -> Iterator[tuple[str, str, str]]:
    """Each table's name and title, and a reason worked out from its rows."""

    def ranks(name: str, cells: str, digits: str) -> str:
        rows = metrics.filter(thesis_table=name)
        agreement = rows.select(pl.corr("value", "published", method="spearman")).item()
        here, there = _ranges(rows, digits)
        return (
            f"On other articles, the {len(rows)} {cells} run from {here} (published: {there}). "
            f"Their rank correlation with the published ones is {agreement:.2f}."
        )

    yield "bugorski-3.1", "Distinct words under each filter", ranks("bugorski-3.1", "counts", ",.0f")
    sizes = metrics.filter(
        pl.col("metric").is_in(["sentences", "clauses", "words"]), thesis_table="bugorski-3.2"
    )
    counts = ", ".join("{value:,.0f} {metric} ({published:,.0f})".format(**row) for row in sizes.to_dicts())
    yield (
        "bugorski-3.2",
        "Composition of the corpus",
        f"Other articles, with {counts}; published in brackets.",
    )
    yield "bugorski-3.3", "Bigrams and their tags", ranks("bugorski-3.3", "shares", ".2f")
    yield "bugorski-4.2", "Feature sets by weighting", ranks("bugorski-4.2", "means", ".3f")
    yield "bugorski-4.13", "Classifiers by weighting and filter", ranks("bugorski-4.13", "scores", ".3f")
    for feature_set, name in _FIXED_EXPRESSION_TABLES.items():
        rows = metrics.filter(thesis_table=name, metric="relative_f1_change")
        here, there = _ranges(rows, "+.1%")
        reason = (
            f"On other articles, fixed expressions change F1 by {here}; the thesis's prose gives {there}."
        )
        yield name, f"Fixed expressions on the best and worst configurations ({feature_set})", reason


def _ranges(rows: pl.DataFrame, digits: str) -> list[str]:
    """The span of our figures, and of the published ones."""
    columns = (rows[name].drop_nulls().to_list() for name in ("value", "published"))
    return [f"{min(column):{digits}} to {max(column):{digits}}" for column in columns]
