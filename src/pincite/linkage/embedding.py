"""Vectors of sentences and of their words, as small integers.

Small integers keep the cache small, and their dot products are exact in single precision, so a cosine
does not depend on the BLAS library or on its threads.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from pincite.linkage.terms import content_words

# The root mean square of a vector's integers. Only a component five times as large is clipped.
_SPREAD = 24


def _quantised(vectors: np.ndarray) -> np.ndarray:
    scale = _SPREAD / (np.sqrt(np.mean(vectors**2, axis=-1, keepdims=True)) + 1e-12)
    return np.clip(np.round(vectors * scale), -127, 127).astype(np.int8)


def _cosines(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    rows, columns = rows.astype(np.float32), columns.astype(np.float32)
    squares = (np.maximum(np.einsum("ij,ij->i", each, each), 1).astype(float) for each in (rows, columns))
    return rows @ columns.T / np.sqrt(np.outer(*squares))


@dataclass(frozen=True)
class Embedding:
    sentence: np.ndarray
    # A row for each content word that the model read, in context.
    words: np.ndarray

    @classmethod
    def of(
        cls, text: str, sentence: np.ndarray, tokens: np.ndarray, offsets: Sequence[tuple[int, int]]
    ) -> Self:
        starts, stops = np.array(offsets).T
        end = stops.max()
        words = [
            tokens[np.flatnonzero((starts < word.end()) & (stops > word.start()))].sum(axis=0)
            for word in content_words(text)
            if word.start() < end
        ]
        # A text without words gets one that matches nothing.
        return cls(_quantised(sentence), _quantised(np.array(words) if words else np.zeros_like(tokens[:1])))

    def sentence_cosines(self, others: Sequence[Self]) -> np.ndarray:
        return _cosines(self.sentence[None], np.array([other.sentence for other in others]))[0]

    def word_cosines(self, others: Sequence[Self]) -> np.ndarray:
        """Words by others: the cosine with the other's nearest word (as in ColBERT's MaxSim)."""
        counts = [len(other.words) for other in others]
        cosines = _cosines(self.words, np.concatenate([other.words for other in others]))
        return np.maximum.reduceat(cosines, np.cumsum(counts) - counts, axis=1)
