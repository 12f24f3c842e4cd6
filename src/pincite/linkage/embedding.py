"""Vectors of sentences and of their words, as small integers.

Small integers keep the cache small, and their dot products are exact in single precision, so a cosine
does not depend on the BLAS library or on its threads.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from pincite.linkage.terms import content_words


def _quantised(vectors: np.ndarray, largest: int, spread: float) -> np.ndarray:
    """Integers up to `largest` that point the same way, with a root mean square of `spread`."""
    scale = spread / (np.sqrt(np.mean(vectors**2, axis=-1, keepdims=True)) + 1e-12)
    return np.clip(np.round(vectors * scale), -largest, largest).astype(np.int8)


@dataclass(frozen=True)
class Embedding:
    sentence: np.ndarray
    # A row for each content word that the model read, in context; each number fits in four bits.
    words: np.ndarray

    @classmethod
    def of(
        cls, text: str, sentence: np.ndarray, tokens: np.ndarray, offsets: Sequence[tuple[int, int]]
    ) -> Self:
        starts, stops = np.array(offsets).T
        words = []
        for word in content_words(text):
            if word.start() >= stops.max():
                break
            words.append(tokens[np.flatnonzero((starts < word.end()) & (stops > word.start()))].sum(axis=0))
        # A text without words gets one that matches nothing.
        stacked = np.array(words) if words else np.zeros_like(tokens[:1])
        return cls(_quantised(sentence, 127, 24), _quantised(stacked, 7, 2.8))


class _Rows:
    def __init__(self, vectors: np.ndarray) -> None:
        self.vectors = vectors.astype(np.float32)
        self.norms = np.sqrt(np.maximum(np.einsum("ij,ij->i", self.vectors, self.vectors), 1))

    def cosines(self, others: np.ndarray) -> np.ndarray:
        """A row for each of the others."""
        rows = _Rows(others)
        return rows.vectors @ self.vectors.T / self.norms / rows.norms[:, None]


@dataclass(frozen=True)
class ArticleVectors:
    """The embeddings of an article's sentences, laid end to end."""

    sentences: np.ndarray
    packed_words: np.ndarray  # two numbers a byte
    word_counts: np.ndarray

    @classmethod
    def of(cls, embeddings: Sequence[Embedding]) -> Self:
        words = (np.concatenate([embedding.words for embedding in embeddings]) + 8).astype(np.uint8)
        return cls(
            np.array([embedding.sentence for embedding in embeddings]),
            words[:, 0::2] << 4 | words[:, 1::2],
            np.array([len(embedding.words) for embedding in embeddings]),
        )

    @cached_property
    def _sentences(self) -> _Rows:
        return _Rows(self.sentences)

    def sentence_cosines(self, query: Embedding) -> np.ndarray:
        return self._sentences.cosines(query.sentence[None])[0].astype(float)

    def word_cosines(self, query: Embedding) -> np.ndarray:
        """Query words by sentences: the cosine with the sentence's nearest word (as in ColBERT's MaxSim)."""
        # Unpacked anew each time: it takes milliseconds, and kept it would be eight times the size.
        halves = np.stack([self.packed_words >> 4, self.packed_words & 15], axis=-1)
        words = _Rows(halves.reshape(len(halves), -1).astype(np.int8) - 8)
        starts = np.cumsum(self.word_counts) - self.word_counts
        return np.maximum.reduceat(words.cosines(query.words), starts, axis=1).astype(float)
