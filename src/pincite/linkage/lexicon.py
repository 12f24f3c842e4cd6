"""What a corpus teaches about words: how rare each is, and which belong to an abstract."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl

from pincite.linkage.terms import words_of
from pincite.text.ngrams import Ngrams, find_ngrams, folded, ngram_matrix
from pincite.weights import load_arrays, save_arrays

# Added to every count, so that a term never seen is rare but not infinitely so.
SMOOTHING = 5


def style_ngrams(texts: Sequence[str]) -> Ngrams:
    # Polars splits strings many times faster than it takes in Python's lists.
    spaced = pl.Series("words", [" ".join(words_of(text)) for text in texts], pl.String)
    return find_ngrams(spaced.str.extract_all("[^ ]+").to_frame().select(folded())["words"])


@dataclass(frozen=True)
class Lexicon:
    # In how many of 100,000 paragraphs each term occurs.
    frequencies: dict[str, float]
    # A logistic regression that tells sentences of abstracts from those of bodies.
    ngrams: np.ndarray
    weights: np.ndarray

    def rarities(self, terms: Iterable[str]) -> np.ndarray:
        """Inverse paragraph frequencies."""
        frequency = self.frequencies.get
        return np.array(
            [math.log((1e5 + 2 * SMOOTHING) / (frequency(term, 0) + SMOOTHING)) for term in terms]
        )

    def abstract_likeness(self, texts: Sequence[str]) -> np.ndarray:
        return ngram_matrix(style_ngrams(texts), self.ngrams) @ self.weights.astype(float)

    def save(self, path: Path) -> None:
        terms = sorted(self.frequencies)
        save_arrays(
            path,
            {
                "terms": np.frombuffer(" ".join(terms).encode(), np.uint8),
                "frequencies": np.array([self.frequencies[term] for term in terms], np.float32),
                "ngrams": self.ngrams,
                "weights": self.weights.astype(np.float16),
            },
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        arrays = load_arrays(path, "terms", "frequencies", "ngrams", "weights")
        terms = arrays["terms"].tobytes().decode().split()
        frequencies = dict(zip(terms, arrays["frequencies"].tolist(), strict=True))
        return cls(frequencies, arrays["ngrams"], arrays["weights"])
