"""The ranker's fitted weights, and how they are applied."""

import json
import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np

from pincite.errors import PinciteError
from pincite.linkage.signals import Signals, best_rows

Weights = dict[str, float]
# The confidence draws on this many of the best sentences: a claim is often spread over a few.
WINDOW = 3


def weighted_sum(weights: Weights, values: Mapping[str, np.ndarray | float]) -> np.ndarray:
    if unknown := weights.keys() - values.keys():
        raise PinciteError(
            f"the ranker model is from another version of pincite: it weighs `{min(unknown)}`. "
            "`pincite train` rebuilds it."
        )
    return np.asarray(sum(weight * values[name] for name, weight in weights.items()))


def top_strengths(signals: Signals, scores: np.ndarray) -> dict[str, float]:
    """What a citation's confidence rests on."""
    rows = best_rows(scores, WINDOW)
    return {"bias": 1.0} | {
        name: float(value[rows].max() if isinstance(value, np.ndarray) else value)
        for name, value in signals.strengths.items()
    }


def logistic(log_odds: float) -> float:
    """Importing scipy.special for this would cost every command 0.1 s."""
    return (1 + math.tanh(log_odds / 2)) / 2


@dataclass(frozen=True)
class Ranker:
    """One preset's weights."""

    # For each layout: "shuffled" and "ordered" lists of sentences, and "parsed" articles.
    ranking: dict[str, Weights]
    # A logistic regression that tells the cited article from another on the same topic.
    confidence: Weights

    def scores(self, signals: Signals, layout: str) -> np.ndarray:
        return weighted_sum(self.ranking[layout], signals.sentences)

    def log_odds(self, signals: Signals, scores: np.ndarray) -> float:
        """That this is the cited article."""
        return float(weighted_sum(self.confidence, top_strengths(signals, scores)))

    def save(self, folder: Path, preset: str) -> None:
        (folder / f"{preset}.json").write_text(json.dumps(asdict(self), indent=1) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, preset: str) -> Self:
        path = folder / f"{preset}.json"
        try:
            return cls(**json.loads(path.read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            raise PinciteError(
                f"{path}: cannot read this model ({error}). `pincite train` builds it."
            ) from error
