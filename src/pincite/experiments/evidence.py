"""The evidence ranker against BM25, on the Evidence Inference questions."""

import re
import zlib
from pathlib import Path

import numpy as np
import polars as pl

from pincite.experiments.intervals import ratio_with_interval
from pincite.tables import METRICS, table
from pincite.text.bm25 import TermIndex, bm25_scores
from pincite.training.evidence import Case, fit_weights, load_cases
from pincite.weights import Floats

FOLDS = 5


def _is_tuning(article_id: str) -> bool:
    """The half of the articles on which the features and the penalty were chosen."""
    return zlib.crc32(article_id.encode()) % 2 == 0


def _fold(article_id: str) -> int:
    return zlib.crc32(article_id.encode()) // 2 % FOLDS


def _bm25(case: Case) -> Floats:
    query, *documents = (re.findall(r"\w+", text.lower()) for text in (case.claim, *case.candidates))
    return bm25_scores(TermIndex.of(documents), [query])[0]


def first_relevant_rank(scores: Floats, relevant: np.ndarray) -> float:
    """Ties count against the system."""
    if not relevant.any():
        return np.inf
    return 1.0 + float((scores[~relevant] >= scores[relevant].max()).sum())


def evaluate_evidence(folder: Path, sentences: pl.DataFrame) -> pl.DataFrame:
    """Metrics rows. Each question is scored by a model that was fitted without its article."""
    cases = load_cases(folder, sentences)
    weights = [
        fit_weights([case for case in cases if _fold(case.article_id) != fold]) for fold in range(FOLDS)
    ]
    ranks = pl.DataFrame(
        {
            "article_id": case.article_id,
            "question": case.question,
            "tuning": _is_tuning(case.article_id),
            "bm25": first_relevant_rank(_bm25(case), case.relevant),
            "default": first_relevant_rank(case.matrix @ weights[_fold(case.article_id)], case.relevant),
        }
        for case in cases
    )
    # A question whose span covers several abstract sentences still counts once.
    ranks = ranks.with_columns(weight=1 / pl.len().over("question"))
    halves = {"all articles": ranks, "held-out half": ranks.filter(~pl.col("tuning"))}
    rows = [
        {"dataset": "evidence-inference", "setting": setting, **row}
        for setting, part in halves.items()
        for row in _metrics(part)
    ]
    return table(rows, METRICS)


def _metrics(ranks: pl.DataFrame) -> list[dict[str, object]]:
    """Ratios of sums over questions, with intervals from resampling articles."""
    _, articles = np.unique(ranks["article_id"].to_numpy(), return_inverse=True)
    weights = ranks["weight"].to_numpy()

    def ratio(above: np.ndarray, below: np.ndarray) -> dict[str, float]:
        return ratio_with_interval(
            np.bincount(articles, weights * above), np.bincount(articles, weights * below)
        )

    bm25, default, ones = ranks["bm25"].to_numpy(), ranks["default"].to_numpy(), np.ones(len(ranks))
    avoided = ratio((bm25 > 3).astype(float) - (default > 3), bm25 > 3)
    return [
        *(
            {"system": system, "metric": metric, **ratio(values, ones)}
            for system, rank in (("bm25", bm25), ("default", default))
            for metric, values in (("hit_at_1", rank <= 1), ("hit_at_3", rank <= 3), ("mrr", 1 / rank))
        ),
        {"system": "default", "metric": "fewer_misses_at_3", **avoided},
        {"system": "default", "metric": "questions", "value": ranks["question"].n_unique()},
    ]
