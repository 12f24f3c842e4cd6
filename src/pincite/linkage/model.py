"""The ranker's fitted weights, and how they are applied."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np

from pincite.errors import PinciteError
from pincite.linkage.signals import Signals

Weights = dict[str, float]
# A link's confidence draws on the sentences just below it too: a claim is often spread over a few.
WINDOW = 3


def weighted_sum(weights: Weights, values: Mapping[str, np.ndarray | float]) -> np.ndarray:
    if unknown := weights.keys() - values.keys():
        raise PinciteError(
            f"the ranker model is from another version of pincite: it weighs `{min(unknown)}`. "
            "`pincite train` rebuilds it."
        )
    return np.asarray(sum(weight * values[name] for name, weight in weights.items()))


def strengths_at(signals: Signals, order: np.ndarray, rank: int) -> dict[str, float]:
    """What the confidence of `order[rank]` rests on, as though the sentences above it were not there."""
    rows = order[rank : rank + WINDOW]
    return {"bias": 1.0} | {
        name: float(value[rows].max() if isinstance(value, np.ndarray) else value)
        for name, value in signals.strengths.items()
    }


@dataclass(frozen=True)
class Ranker:
    """One preset's weights."""

    # For each layout: "shuffled" and "ordered" lists of sentences, and "parsed" articles.
    ranking: dict[str, Weights]
    # A logistic regression that tells the cited article from another on the same topic.
    confidence: Weights

    def scores(self, signals: Signals, layout: str) -> np.ndarray:
        return weighted_sum(self.ranking[layout], signals.sentences)

    def log_odds(self, signals: Signals, order: np.ndarray, top: int) -> np.ndarray:
        """Of the first `top` sentences' confidences, which never rise with the rank."""
        ranks = range(min(top, len(order)))
        odds = [weighted_sum(self.confidence, strengths_at(signals, order, rank)) for rank in ranks]
        return np.minimum.accumulate(odds)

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
