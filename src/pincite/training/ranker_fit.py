"""Fit the ranker's weights and its confidence to cases."""

from collections.abc import Collection, Iterator, Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from pincite.linkage.citability import CUES
from pincite.linkage.model import Ranker, Weights, logistic, top_strengths
from pincite.linkage.signals import Signals
from pincite.training.link_cases import Case
from pincite.training.listwise import fit_listwise

SIGNALS = {
    "words": ("bm25", "log_bm25", "bm25_rank", "coverage", "rarest_term", "pairs", "fragments"),
    "numbers and abbreviations": ("numbers", "abbreviations"),
    "citability": ("length", "overlong", "prose", "cites", "abstract_like", "central", *CUES),
    "order": ("position", "start", "neighbours", "passage"),
    "embeddings": ("embedding", "word_vectors", "word_vectors_rank"),
    "cross-encoder": ("cross_encoder", "cross_encoder_rank"),
    "structure": (
        "in_abstract", "in_caption", "in_table", "in_conclusions", "in_named_section", "near_abstract"
    ),
}  # fmt: skip
NEURAL = ("embeddings", "cross-encoder")
UNKNOWN_IN = {"parsed": (), "ordered": ("structure",), "shuffled": ("structure", "order")}
STRENGTHS = {
    "fast": (
        "query_length", "coverage", "article_coverage", "topic_coverage", "summary_coverage", "pair_coverage",
        "rarest_topic",
    ),
    "best": ("embedding", "word_vectors", "article_word_vectors", "cross_encoder"),
}  # fmt: skip
PENALTY = 100.0
# The few biomedical citations must not be drowned by CL-SciSumm's 750.
IMPORTANCE = {"cl-scisumm": 1.0, "evidence-inference": 1.0, "corpus": 2.0}
# A preset with neural signals learns mostly from the embedded sentences, where alone those signals differ.
WHOLE_ARTICLE = 0.3


def signal_names(preset: str, layout: str, without: Collection[str] = ()) -> list[str]:
    absent = {*without, *UNKNOWN_IN[layout], *(NEURAL if preset == "fast" else ())}
    return [name for group, names in SIGNALS.items() if group not in absent for name in names]


def _matrix(case: Case, names: Sequence[str]) -> np.ndarray:
    """A bare list has no structure, and so says nothing about those weights."""
    zeros = np.zeros(len(case.candidates.texts))
    return np.column_stack([case.signals.sentences.get(name, zeros) for name in names])


def _rounded(names: Sequence[str], weights: np.ndarray) -> Weights:
    """Few enough digits that another BLAS or thread count writes the same model."""
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def _lists(case: Case, names: Sequence[str]) -> Iterator[tuple[np.ndarray, Sequence[int], float]]:
    """The lists of sentences that a citation teaches to rank: their signals, the right rows, a weight."""
    matrix, importance = _matrix(case, names), IMPORTANCE[case.dataset]
    if not any(name in SIGNALS[group] for group in NEURAL for name in names):
        yield matrix, case.relevant, importance
        return
    yield matrix, case.relevant, importance * WHOLE_ARTICLE
    rows = np.flatnonzero(case.signals.sentences["embedded"])
    if relevant := np.flatnonzero(np.isin(rows, case.relevant)).tolist():
        yield matrix[rows], relevant, importance * len(relevant) / len(case.relevant)


def fit_ranking(cases: Sequence[Case], names: Sequence[str]) -> Weights:
    lists = (each for case in cases if case.relevant for each in _lists(case, names))
    features, relevant, importance = zip(*lists, strict=True)
    return _rounded(names, fit_listwise(features, relevant, PENALTY, importance))


def _paired(ranker: Ranker, cases: Sequence[Case]) -> list[tuple[Signals, np.ndarray]]:
    """For each case with a wrong article: the cited article's signals and scores, then the wrong one's."""
    return [
        (signals, ranker.scores(signals, case.candidates.layout))
        for case in cases
        if case.wrong
        for signals in (case.signals, case.wrong)
    ]


def fit_confidence(ranker: Ranker, cases: Sequence[Case], preset: str) -> Weights:
    """Right and wrong articles are equally many, so the confidence assumes even odds beforehand."""
    citations = [case for case in cases if case.wrong and case.dataset != "evidence-inference"]
    names = [*STRENGTHS["fast"], *(STRENGTHS["best"] if preset == "best" else ())]
    strengths = [top_strengths(*each) for each in _paired(ranker, citations)]
    rows = np.array([[row[name] for name in names] for row in strengths])
    mean, scale = rows.mean(axis=0), np.maximum(rows.std(axis=0), 1e-3)
    importance = np.repeat([IMPORTANCE[case.dataset] for case in citations], 2)
    model = LogisticRegression(C=0.05, tol=1e-8, max_iter=1000)
    model.fit((rows - mean) / scale, np.tile([1, 0], len(citations)), sample_weight=importance)
    weights = model.coef_[0] / scale
    return _rounded([*names, "bias"], np.append(weights, model.intercept_[0] - weights @ mean))


def fit_ranker(cases: Sequence[Case], preset: str, layouts: Collection[str] = tuple(UNKNOWN_IN)) -> Ranker:
    ranking = {layout: fit_ranking(cases, signal_names(preset, layout)) for layout in layouts}
    return Ranker(ranking, fit_confidence(Ranker(ranking, {}), cases, preset))


def paired_confidences(ranker: Ranker, cases: Sequence[Case]) -> np.ndarray:
    """A row for each case with a wrong article: the confidence in the cited article, and in the wrong one."""
    return np.array([logistic(ranker.log_odds(*each)) for each in _paired(ranker, cases)]).reshape(-1, 2)


def calibration_error(pairs: np.ndarray, bins: int = 5) -> float:
    """The mean gap, over bins of equal width, between confidence and the share of right articles."""
    confidences, right = pairs.ravel(), np.tile([1, 0], len(pairs))
    placed = np.minimum((confidences * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(placed, confidences - right)).sum() / len(right))


def folds(cases: Sequence[Case], count: int = 5) -> list[tuple[list[Case], list[Case]]]:
    """Training and test cases, split by cited article."""
    return [
        ([c for c in cases if c.group % count != fold], [c for c in cases if c.group % count == fold])
        for fold in range(count)
    ]
