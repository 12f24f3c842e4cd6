"""Houngbo's ranking tables (8.11 to 8.17 and 9.2 to 9.17), from the scores of each paper."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import polars as pl
from scipy.stats import ttest_ind

from pincite.experiments.intervals import mean_with_interval, paired_p_value, ratio_with_interval
from pincite.experiments.linkage_results import ALL, FILTERED, ORACLE, Row, cell, with_published
from pincite.experiments.linkage_runs import (
    LONG_STOP_LIST,
    MENTIONS,
    PHRASES,
    RATINGS,
    RETRIEVERS,
    SPLIT_AT_SPACES,
    WHOLE,
)

MEASURES = ("precision_at_k", "ndcg_at_k", "graded_ndcg_at_k")
QUANTILES = {"min": 0, "q1": 0.25, "median": 0.5, "q3": 0.75, "max": 1}
EVERY, METHOD = (ALL,), (ORACLE, FILTERED)
# In each of these, the first query and the first candidate set are the thesis's own.
MEAN_TABLES = {
    "8.13": (("regression", "regression without WordNet"), (WHOLE,), EVERY),
    "8.14": (("regression", "regression without WordNet"), (WHOLE,), METHOD),
    "9.2": (tuple(RETRIEVERS), (WHOLE, LONG_STOP_LIST, SPLIT_AT_SPACES), EVERY),
    "9.3": (tuple(RETRIEVERS), (PHRASES, MENTIONS), EVERY),
    "9.6": (tuple(RETRIEVERS), (WHOLE,), METHOD),
    "9.7": (tuple(RETRIEVERS), (PHRASES, MENTIONS), METHOD),
}
PAPER_TABLES = {
    "8.11": ("regression", WHOLE, EVERY),
    "8.12": ("regression", WHOLE, METHOD),
    "9.4": ("LMJ", WHOLE, EVERY),
    "9.5": ("LMJ", PHRASES, EVERY),
    "9.8": ("LMJ", WHOLE, METHOD),
    "9.9": ("LMJ", PHRASES, METHOD),
}
RATING_TABLES = {"8.17": "regression", "9.14": "IBS"}
COMPARISON_TABLES = {"9.16": EVERY, "9.17": METHOD}


def run(papers: pl.DataFrame, system: str, query: str, candidates: str) -> pl.DataFrame:
    return papers.filter(system=system, query=query, candidates=candidates).sort("paper")


def _means(
    papers: pl.DataFrame,
    number: str | None,
    systems: Sequence[str],
    queries: Sequence[str],
    sets: Sequence[str],
) -> Iterator[Row]:
    for query, candidates, system in product(queries, sets, systems):
        scores, setting = run(papers, system, query, candidates), f"{query}, {candidates}"
        for measure in MEASURES:
            yield cell(number, system, setting, measure, **mean_with_interval(scores[measure]))
        if number and query == queries[0]:
            for measure, (name, share) in product(MEASURES[:2], QUANTILES.items()):
                yield cell(
                    number, system, setting, f"{measure}_{name}", value=np.quantile(scores[measure], share)
                )


def _each_paper(papers: pl.DataFrame) -> Iterator[Row]:
    for number, (system, query, sets) in PAPER_TABLES.items():
        for candidates in sets:
            for row, measure in product(run(papers, system, query, candidates).to_dicts(), MEASURES):
                yield cell(
                    number, f"{system}, {candidates}", f"paper {row['paper']}", measure, value=row[measure]
                )


def _by_rating(papers: pl.DataFrame) -> Iterator[Row]:
    """The share found over all papers, with an interval from resampling those that have the rating."""
    for (number, system), rating in product(RATING_TABLES.items(), reversed(RATINGS)):
        for candidates in (*EVERY, *METHOD):
            scores = run(papers, system, WHOLE, candidates).filter(pl.col(f"rated_{rating}") > 0)
            share = ratio_with_interval(*scores.select(f"found_{rating}", f"rated_{rating}").to_numpy().T)
            yield cell(number, f"{system}, rated {rating}", f"{WHOLE}, {candidates}", "recall_at_k", **share)


def _against_regression(papers: pl.DataFrame) -> Iterator[Row]:
    """The thesis treats the two sets of scores as independent samples. They are paired by paper."""
    for number, sets in COMPARISON_TABLES.items():
        for candidates, query, system in product(sets, (WHOLE, PHRASES), RETRIEVERS):
            retrieval = run(papers, system, query, candidates)["ndcg_at_k"].to_numpy()
            regression = run(papers, "regression", WHOLE, candidates)["ndcg_at_k"].to_numpy()
            where = number, system, f"{query}, {candidates}"
            yield cell(*where, "ndcg_difference", **mean_with_interval(retrieval - regression))
            yield cell(
                *where, "welch_p_value", value=ttest_ind(retrieval, regression, equal_var=False).pvalue
            )
            yield cell(*where, "paired_p_value", value=paired_p_value(retrieval, regression))


def _gains(papers: pl.DataFrame, systems: Sequence[str]) -> Iterator[Row]:
    """What an added feature gains, paper by paper: the means' own intervals are too wide to show it."""
    baseline = run(papers, "regression", WHOLE, ALL)
    for system, measure in product(systems, MEASURES):
        scores, before = run(papers, system, WHOLE, ALL)[measure], baseline[measure]
        where = None, system, f"{WHOLE}, {ALL}"
        yield cell(*where, f"{measure}_gain", **mean_with_interval(scores - before))


def ranking_metrics(papers: pl.DataFrame) -> pl.DataFrame:
    """`papers` is the table linkage_papers."""
    # What each feature is worth, registered ones included, is in no table of the thesis.
    systems = papers["system"].unique(maintain_order=True)
    alone = [system for system in systems if system.startswith("regression on ")]
    added = [system for system in systems if system.startswith("regression with ")]
    return with_published(
        [
            *(row for number, runs in MEAN_TABLES.items() for row in _means(papers, number, *runs)),
            *_each_paper(papers),
            *_by_rating(papers),
            *_against_regression(papers),
            *_means(papers, None, [*added, *alone], (WHOLE,), EVERY),
            *_gains(papers, added),
        ]
    )
