"""Houngbo's CRF (4.2.3): its features, and tagging with a model that CRFsuite fitted."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pincite.mentions.rule import ADJECTIVE_OR_NOUN
from pincite.mentions.weights import Weights, read_model, weigh, write_model

LABELS = ("O", "B", "I")
_WORD = pl.col("word")
_UPPER, _LOWER = _WORD.str.contains(r"\p{Lu}"), _WORD.str.contains(r"\p{Ll}")
_AFFIXES = range(1, 5)

_OF_THE_WORD = {
    "word": _WORD,
    "all_caps": _UPPER & ~_LOWER,
    "starts_with_cap": _WORD.str.contains(r"^\p{Lu}"),
    "all_lower_case": _LOWER & ~_UPPER,
    "mixed_case": _UPPER & _LOWER,
    **{f"prefix_{n}": pl.when(_WORD.str.len_chars() >= n).then(_WORD.str.head(n)) for n in _AFFIXES},
    **{f"suffix_{n}": pl.when(_WORD.str.len_chars() >= n).then(_WORD.str.tail(n)) for n in _AFFIXES},
}
_BIGRAM = pl.when(ADJECTIVE_OR_NOUN & ADJECTIVE_OR_NOUN.shift() & ~pl.col("first")).then(
    _WORD.shift() + " " + _WORD
)
_OF_THE_PLACE = {
    "tag": pl.col("tag"),
    "sentence_start": pl.col("first"),
    "sentence_end": pl.col("last"),
    "bigram_before": _BIGRAM,
    "bigram_after": _BIGRAM.shift(-1),
}


def crf_features(words: pl.DataFrame) -> pl.DataFrame:
    return words.select(**_OF_THE_WORD, **_OF_THE_PLACE).cast(pl.String)


@dataclass(frozen=True)
class MentionCrf:
    """CRFsuite's weights. Applying them here to whole shards is several times faster than its tagger."""

    states: dict[str, Weights]  # by label
    transitions: list[list[float]]  # [from][to], in the order of LABELS

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(*read_model(folder, "states", "transitions"))

    def save(self, folder: Path) -> None:
        write_model(folder, states=self.states, transitions=self.transitions)

    def label(self, words: pl.DataFrame) -> NDArray[np.int8]:
        """Each word's index in LABELS, on its sentence's most probable path."""
        types = words.select(_WORD.unique()).select(**_OF_THE_WORD).cast(pl.String)
        places = words.select(**_OF_THE_PLACE).cast(pl.String)
        type_of = words["word"].cast(pl.Enum(types["word"])).to_physical().to_numpy()
        scores = [
            weigh(types, self.states[label]).to_numpy()[type_of]
            + weigh(places, self.states[label]).to_numpy()
            for label in LABELS
        ]
        return _viterbi(np.column_stack(scores), words["first"].to_numpy(), np.array(self.transitions))

    def find(self, words: pl.DataFrame) -> pl.DataFrame:
        """The `row`, `start` and `stop` of each mention."""
        label = pl.col("label")
        opens = (label == LABELS.index("B")) | pl.col("first") | (label.shift() == LABELS.index("O"))
        return (
            words.select("row", "start", "stop", "first", label=self.label(words))
            .with_columns(start=pl.when(opens).then("start").forward_fill())
            .filter(label != LABELS.index("O"))
            .group_by("row", "start", maintain_order=True)
            .agg(pl.col("stop").max())
        )


def _viterbi(
    scores: NDArray[np.float64], first: NDArray[np.bool_], transitions: NDArray[np.float64]
) -> NDArray[np.int8]:
    """Decode all sentences at once, a position at a time."""
    starts = np.flatnonzero(first)
    lengths = np.diff(starts, append=len(first))
    # Longest first, so that the sentences that reach a position are a prefix.
    order = np.argsort(-lengths)
    starts, lengths = starts[order], lengths[order]
    reaching = np.searchsorted(-lengths, -np.arange(1, lengths.max(initial=0)))
    best, came_from = scores.copy(), np.zeros(scores.shape, np.int8)
    for position, count in enumerate(reaching, start=1):
        rows = starts[:count] + position
        paths = best[rows - 1, :, None] + transitions
        came_from[rows] = paths.argmax(axis=1)
        best[rows] += paths.max(axis=1)
    labels = best.argmax(axis=1).astype(np.int8)
    for position, count in reversed(list(enumerate(reaching, start=1))):
        rows = starts[:count] + position
        labels[rows - 1] = came_from[rows, labels[rows]]
    return labels
