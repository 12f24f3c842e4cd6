"""Fit the evidence ranker to the sentences that doctors marked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.optimize import minimize

from pincite.errors import PinciteError
from pincite.evidence.features import describe_pairs
from pincite.evidence.ranking import WEIGHTS, split_articles
from pincite.training.evidence_inference import load_questions
from pincite.weights import Floats, LinearModel, softmax

PENALTY = 1.0

_CARD = """\
# evidence

A conditional logit that ranks an article's body sentences as evidence for a sentence of its abstract.

- **Data:** {questions} questions on {articles} trial reports from Evidence Inference 2.0 (MIT licence).
- **Credit:** doctors marked the spans, for DeYoung, Lehman, Nye, Marshall and Wallace (2020).
- **Scores:** `pincite reproduce` cross-validates it by article; see docs/evidence.md.

| Feature | Weight |
|---|---|
{weights}
"""


@dataclass(frozen=True)
class Case:
    """An abstract sentence that was marked for a question, and every body sentence of its article."""

    article_id: str
    question: int
    claim: str
    candidates: list[str]
    features: dict[str, Floats]
    relevant: NDArray[np.bool_]

    @property
    def matrix(self) -> Floats:
        return np.column_stack(list(self.features.values()))


def load_cases(folder: Path, sentences: pl.DataFrame) -> list[Case]:
    questions = defaultdict(list)
    for article_id, *question in load_questions(folder, sentences).iter_rows():
        questions[article_id].append(question)
    if not questions:
        raise PinciteError(f"{folder}: none of its questions has a span in both an abstract and a body")
    cases = []
    for claims, body, _ in split_articles(sentences.filter(pl.col("article_id").is_in(list(questions)))):
        article_id, features = claims["article_id"][0], describe_pairs(claims, body)
        for question, marked_claims, marked in questions[article_id]:
            relevant = body["sentence_id"].is_in(marked).to_numpy()
            for row in claims["sentence_id"].is_in(marked_claims).arg_true():
                own = {name: values[row] for name, values in features.items()}
                cases.append(
                    Case(article_id, question, claims["text"][row], body["text"].to_list(), own, relevant)
                )
    return cases


def fit_weights(cases: Sequence[Case]) -> Floats:
    """A conditional logit: raise the share of the softmax over an article that falls on marked sentences."""
    lists = [(case.matrix, case.relevant) for case in cases if case.relevant.any()]

    def loss(weights: Floats) -> tuple[float, Floats]:
        value, gradient = PENALTY * weights @ weights / 2, PENALTY * weights
        for matrix, relevant in lists:
            shares = softmax(matrix @ weights)
            value -= np.log(shares[relevant].sum())
            gradient += shares @ matrix - softmax(matrix[relevant] @ weights) @ matrix[relevant]
        return float(value), gradient

    return minimize(loss, np.zeros(lists[0][0].shape[1]), jac=True, method="L-BFGS-B").x


def train_evidence(folder: Path, sentences: pl.DataFrame, output: Path) -> None:
    """Write the model and its card. `sentences` are those of the data set's articles."""
    cases = load_cases(folder, sentences)
    names, weights = list(cases[0].features), fit_weights(cases)
    model = LinearModel(weights[:, None], np.zeros(1), ("score",), {"features": np.array(names)})
    model.save(output / WEIGHTS)
    card = _CARD.format(
        questions=len({case.question for case in cases}),
        articles=len({case.article_id for case in cases}),
        weights="\n".join(f"| {name} | {weight:.2f} |" for name, weight in zip(names, weights, strict=True)),
    )
    (output / "card.md").write_text(card, encoding="utf-8")
