"""A verdict on each of Houngbo's ranking tables, with a reason worked out from the numbers."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from pincite.experiments.linkage_results import (
    ALL,
    FILTERED,
    ORACLE,
    RETRAINED,
    TOLERANCE,
    Row,
    closeness,
    compared,
)
from pincite.experiments.linkage_runs import AUTHORS_BM25, LONG_STOP_LIST, MENTIONS, USUAL_BM25
from pincite.experiments.linkage_tables import (
    COMPARISON_TABLES,
    MEAN_TABLES,
    PAPER_TABLES,
    RATING_TABLES,
    run,
)
from pincite.experiments.verdicts import verdict
from pincite.tables import VERDICTS, table
from pincite.thesis_linkage.queries import phrase_terms

_CANDIDATES = {ALL: "all sentences", ORACLE: "Method sentences"}
_UNSPECIFIED = {
    "regression": "The features are ours, since the thesis gives no parameters for them.",
    "LMJ": "The author's stop list is lost, and his code does not tokenise a query as it does a sentence.",
}


def _mean(papers: pl.DataFrame, system: str, query: str, candidates: str) -> str:
    return f"{run(papers, system, query, candidates)['precision_at_k'].to_numpy().mean():.3f}"


def _oracle_note(papers: pl.DataFrame, system: str, query: str) -> str:
    oracle, filtered, every = (_mean(papers, system, query, each) for each in (ORACLE, FILTERED, ALL))
    return (
        f"{RETRAINED} "
        f"The thesis filters only the sentences rated 0, which gives {system} a mean P@k of {oracle}. "
        f"With the filter on every sentence it is {filtered}, and with no filter {every}."
    )


def _on_means(metrics: pl.DataFrame, papers: pl.DataFrame, citations: pl.DataFrame) -> Iterator[Row]:
    with_mention = sum(bool(phrase_terms(row, "method_mentions")) for row in citations.to_dicts())
    for number, (systems, queries, (candidates, *_)) in MEAN_TABLES.items():
        rows, query = compared(metrics, number, "precision_at_k"), queries[0]
        if AUTHORS_BM25 in systems:
            title, example = f"Retrieval by {query}", "LMJ"
            notes = [f"Judged on mean P@k: {closeness(rows, 'models')}"]
            notes.append(
                f"BM25 with the author's b = 100 scores {_mean(papers, AUTHORS_BM25, query, candidates)} "
                f"(published: {rows.filter(system=AUTHORS_BM25)['published'].item():.3f}), "
                f"and with the usual 0.75 it scores {_mean(papers, USUAL_BM25, query, candidates)}."
            )
        else:
            title, example = "Leave-one-paper-out regression", "regression"
            ours, low, high, published = rows.select("value", "low", "high", "published").row(0)
            notes = [
                f"Judged on mean P@k: {ours:.3f}, with the interval {low:.2f} to {high:.2f} (published: "
                f"{published:.3f}). {_UNSPECIFIED['regression']}"
            ]
        if LONG_STOP_LIST in queries:
            notes.append(
                "At b = 100 a short sentence's length term is negative, so the ranking turns on the "
                "stop list, and the author's is lost: scikit-learn's 318 words in place of Lucene's 33 give "
                f"{_mean(papers, AUTHORS_BM25, LONG_STOP_LIST, candidates)}."
            )
        if MENTIONS in queries:
            notes.append(
                f"Method mentions are not in the thesis's table; {with_mention} of the {len(citations)} "
                "citations have one, and the others are used whole."
            )
        if candidates == ORACLE:
            notes.append(_oracle_note(papers, example, query))
        title = f"{title}, {_CANDIDATES[candidates]}"
        yield verdict(rows, f"houngbo-{number}", title, " ".join(notes), tolerance=TOLERANCE)


def _on_papers(metrics: pl.DataFrame, papers: pl.DataFrame) -> Iterator[Row]:
    for number, (system, query, (candidates, *_)) in PAPER_TABLES.items():
        rows = compared(metrics, number, "precision_at_k")
        correlation = rows.select(pl.corr("value", "published")).item()
        median_k = np.median(run(papers, system, query, candidates)["k"].to_numpy())
        reason = (
            f"Judged on each paper's P@k: {(rows['gap'].abs() < 1e-3).sum()} of {len(rows)} are the "
            f"published value, and the two columns correlate at {correlation:.2f}. The median k is "
            f"{median_k:g}, so one sentence moves a score far. "
            + (RETRAINED if candidates == ORACLE else _UNSPECIFIED[system])
        )
        by = "" if system == "regression" else f" by {query}"
        title = f"Each paper: {system}{by}, {_CANDIDATES[candidates]}"
        yield verdict(rows, f"houngbo-{number}", title, reason, tolerance=TOLERANCE)


def _on_ratings(metrics: pl.DataFrame) -> Iterator[Row]:
    for number, system in RATING_TABLES.items():
        rows = compared(metrics, number, "recall_at_k")
        highest, lowest = (f"{rows['value'][i]:.0%} (published: {rows['published'][i]:.0%})" for i in (0, -1))
        reason = f"The top k holds {highest} of the sentences rated 5, and {lowest} of those rated 1."
        reason += f" {closeness(rows, 'shares')}"
        title = f"Sentences found, by rating: {system}"
        yield verdict(rows, f"houngbo-{number}", title, reason, tolerance=TOLERANCE)


def _on_comparisons(metrics: pl.DataFrame) -> Iterator[Row]:
    for number, (candidates, *_) in COMPARISON_TABLES.items():
        rows = compared(metrics, number, "ndcg_difference")
        same_cells = metrics.join(rows, on=["thesis_table", "system", "setting"], how="semi")
        significant = {}
        for test in ("welch", "paired"):
            found = same_cells.filter(pl.col("value") < 0.05, metric=f"{test}_p_value")["system"]
            significant[test] = f"{len(found)} ({', '.join(sorted(set(found)))})" if len(found) else "none"
        reason = (
            f"Judged on the differences in mean NDCG@k. The thesis finds none of the {len(rows)} "
            f"significant at 0.05. Here Welch's test finds {significant['welch']}, "
            f"and a test paired by paper finds {significant['paired']}. "
            "The thesis's NDCG does not follow the order of its own rankings: the ranking in Table 8.15 "
            "scores 0.645, where Table 8.11 has 0.459."
        )
        title = f"Retrieval against regression, {_CANDIDATES[candidates]}"
        yield verdict(rows, f"houngbo-{number}", title, reason, tolerance=TOLERANCE)


def ranking_verdicts(metrics: pl.DataFrame, papers: pl.DataFrame, citations: pl.DataFrame) -> pl.DataFrame:
    rows = [
        *_on_means(metrics, papers, citations),
        *_on_papers(metrics, papers),
        *_on_ratings(metrics),
        *_on_comparisons(metrics),
    ]
    return table(rows, VERDICTS)
