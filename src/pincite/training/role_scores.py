"""Score predicted roles."""

from collections.abc import Mapping

import numpy as np
import polars as pl
from numpy.typing import ArrayLike

from pincite.tables import ROLES
from pincite.weights import Floats


def confusions(gold: ArrayLike, predicted: ArrayLike) -> Floats:
    """For each sentence, a matrix with a one at (gold, predicted); all zeros if it has no gold role."""
    rows, columns = (
        np.asarray(labels, dtype=object)[:, None] == np.array(ROLES) for labels in (gold, predicted)
    )
    return (rows[:, :, None] & columns[:, None, :]).astype(float)


def class_scores(confusion: Floats) -> dict[str, Floats]:
    """Precision, recall and F1 of each role and then, last, their average weighted by the gold counts."""
    right = np.diagonal(confusion, axis1=-2, axis2=-1)
    gold, predicted = confusion.sum(axis=-1), confusion.sum(axis=-2)
    shares = gold / np.maximum(gold.sum(axis=-1, keepdims=True), 1)
    scores = {
        "precision": right / np.maximum(predicted, 1),
        "recall": right / np.maximum(gold, 1),
        "f1": 2 * right / np.maximum(gold + predicted, 1),
    }
    return {
        name: np.concatenate([each, (each * shares).sum(axis=-1, keepdims=True)], axis=-1)
        for name, each in scores.items()
    }


def weighted_f1(gold: ArrayLike, predicted: ArrayLike) -> float:
    return float(class_scores(confusions(gold, predicted).sum(axis=0))["f1"][-1])


def describe_counts(labelled: pl.DataFrame) -> str:
    counts = dict(labelled["role"].value_counts().rows())
    return ", ".join(f"{counts[role]:,} {role}" for role in ROLES if role in counts) or "none"


def score_table(scores: Mapping[str, Mapping[str, float]], tests: Mapping[str, pl.DataFrame]) -> str:
    """Markdown: a row for each test set and a column for each system."""
    lines = [f"| Weighted F1 | Scored | {' | '.join(scores)} |", "|---" * (2 + len(scores)) + "|"]
    for name, test in tests.items():
        cells = " | ".join(f"{of_system[name]:.3f}" for of_system in scores.values())
        lines.append(f"| {name} | {test['role'].count():,} | {cells} |")
    return "\n".join(lines)
