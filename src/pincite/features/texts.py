"""What a feature is given: the citations of one article, and that article's candidate sentences."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pincite.locations import SHIPPED_MODELS
from pincite.text.stop_words import STOP_WORDS

Integers = NDArray[np.int64]
_WORD = re.compile(r"[^\W_]+")


def tokenise(text: str) -> list[str]:
    """Lower-cased runs of letters and digits."""
    return _WORD.findall(text.lower())


def content_words(tokens: Sequence[str]) -> set[str]:
    return set(tokens) - STOP_WORDS


@dataclass(frozen=True)
class Texts:
    """Sentences without their citation markers. Each view is computed once, for all features."""

    texts: Sequence[str]
    # The other columns that the feature asked for, a value for each text.
    columns: Mapping[str, Sequence[Any]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.texts)

    def take(self, rows: Sequence[int]) -> "Texts":
        columns = {name: [values[row] for row in rows] for name, values in self.columns.items()}
        return Texts([self.texts[row] for row in rows], columns)

    @cached_property
    def tokens(self) -> list[list[str]]:
        return [tokenise(text) for text in self.texts]

    @cached_property
    def content(self) -> list[set[str]]:
        """The distinct tokens that are not stop words."""
        return [content_words(tokens) for tokens in self.tokens]


@dataclass(frozen=True)
class Coded:
    """Lists of terms, end to end, as integers. `rows` says which list each code came from."""

    codes: Integers
    rows: Integers
    size: int

    @classmethod
    def of(cls, lists: Sequence[Sequence[str]], vocabulary: Mapping[str, int]) -> "Coded":
        codes = np.fromiter(map(vocabulary.__getitem__, chain.from_iterable(lists)), dtype=np.int64)
        return cls(codes, np.repeat(np.arange(len(lists)), [len(terms) for terms in lists]), len(lists))

    @property
    def lengths(self) -> Integers:
        return np.bincount(self.rows, minlength=self.size)

    def lists(self) -> list[list[int]]:
        codes, ends = self.codes.tolist(), self.lengths.cumsum().tolist()
        return [codes[start:stop] for start, stop in zip([0, *ends], ends, strict=False)]


def number_terms(*lists: Sequence[str]) -> dict[str, int]:
    """A code for each term, in alphabetical order."""
    return {term: code for code, term in enumerate(sorted(set(chain.from_iterable(lists))))}


@dataclass(frozen=True)
class Pairs:
    """Every citation with every candidate. A feature returns a citations-by-candidates matrix."""

    citations: Texts
    candidates: Texts
    models: Path = SHIPPED_MODELS

    @cached_property
    def coded_tokens(self) -> tuple[Coded, Coded]:
        """Both sides' tokens, coded by one vocabulary."""
        vocabulary = number_terms(*self.citations.tokens, *self.candidates.tokens)
        return Coded.of(self.citations.tokens, vocabulary), Coded.of(self.candidates.tokens, vocabulary)
