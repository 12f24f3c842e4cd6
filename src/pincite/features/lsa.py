"""The corpus-based feature: word vectors from latent semantic analysis."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from Stemmer import Stemmer

from pincite.features.overlaps import ratio
from pincite.features.registry import Matrix, feature
from pincite.features.texts import Pairs
from pincite.features.word_matching import greedy_matching
from pincite.weights import load_arrays

VECTORS_FILE = "vectors.npz"


def stem(words: Sequence[str]) -> list[str]:
    # A stemmer is cheap to make, and must not be shared between threads.
    return Stemmer("english", 0).stemWords(words)


@dataclass(frozen=True)
class WordVectors:
    rows: dict[str, int]
    # Whole numbers, whose products sum exactly in any order. The last row, of zeros, is for unknown words.
    vectors: Matrix

    def look_up(self, words: Sequence[str]) -> Matrix:
        return self.vectors[[self.rows.get(word, -1) for word in stem(words)]].astype(np.float64)

    def cosines(self, first: Sequence[str], second: Sequence[str]) -> Matrix:
        left, right = self.look_up(first), self.look_up(second)
        squared_norms = np.outer(np.vecdot(left, left), np.vecdot(right, right))
        return ratio(left @ right.T, np.sqrt(squared_norms))


@lru_cache(maxsize=2)
def _read_vectors(path: Path, _modified: float | None) -> WordVectors:
    arrays = load_arrays(path, "stems", "vectors")
    rows = {word: row for row, word in enumerate(arrays["stems"].tolist())}
    return WordVectors(rows, np.pad(arrays["vectors"], ((0, 1), (0, 0))))


def load_vectors(models: Path) -> WordVectors:
    path = models / "lsa" / VECTORS_FILE
    return _read_vectors(path, path.stat().st_mtime_ns if path.exists() else None)


@feature("corpus", model="lsa")
def lsa(pairs: Pairs) -> Matrix:
    """Words matched by the cosine of their LSA vectors."""
    return greedy_matching(pairs, load_vectors(pairs.models).cosines)
