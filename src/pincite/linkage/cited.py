"""A cited article, prepared once for all its citations."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from pincite.linkage.lexicon import Lexicon
from pincite.linkage.terms import plain_text, terms_of
from pincite.text.abbreviations import find_abbreviations
from pincite.text.bm25 import TermIndex, bm25_weights, inverse_document_frequencies
from pincite.text.markers import find_markers

# With no abstract, this many opening sentences stand in for it.
OPENING = 10


@dataclass(frozen=True)
class Candidates:
    """The sentences that may be ranked, without their markers, and what is known of their places."""

    texts: tuple[str, ...]
    cites: tuple[bool, ...]
    ordered: bool = True
    # Empty for a bare list of sentences.
    parts: tuple[str | None, ...] = ()
    sections: tuple[str | None, ...] = ()
    title: str = ""

    @property
    def layout(self) -> str:
        """Which of the ranker's sets of weights applies."""
        return "parsed" if any(self.parts) else "ordered" if self.ordered else "shuffled"

    @classmethod
    def from_texts(cls, texts: Sequence[str], ordered: bool = True) -> Self:
        return cls(tuple(map(plain_text, texts)), tuple(bool(find_markers(text)) for text in texts), ordered)

    @classmethod
    def from_sentences(cls, sentences: pl.DataFrame, title: str = "") -> Self:
        """From one article's rows of SENTENCES, in order."""
        rows = sentences.select("text", "markers").rows()
        return cls(
            tuple(plain_text(text, markers or ()) for text, markers in rows),
            tuple(bool(markers or find_markers(text)) for text, markers in rows),
            parts=tuple(sentences["part"]),
            sections=tuple(sentences["section"]),
            title=plain_text(title),
        )


def pairs_of(terms: Sequence[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(terms)]


def fragments_of(terms: Sequence[str]) -> list[str]:
    """Runs of four characters, which match across spellings, compounds and errors of extraction."""
    return re.findall(r"(?=(....))", f" {' '.join(terms)} ")


class Field:
    """BM25 over one way of cutting sentences into tokens."""

    def __init__(self, documents: Sequence[Sequence[str]], b: float = 0.75) -> None:
        self.index = TermIndex.of(documents)
        counts = self.index.counts
        weights = bm25_weights(self.index, b=b) if counts.nnz else counts.data
        self.postings = csr_array((weights, counts.indices, counts.indptr), shape=counts.shape)

    def indicator(self, tokens: Sequence[str] | set[str]) -> np.ndarray:
        vocabulary = self.index.vocabulary
        present = np.zeros(len(vocabulary))
        present[[vocabulary[token] for token in tokens if token in vocabulary]] = 1
        return present

    def scores(self, tokens: Sequence[str] | set[str]) -> np.ndarray:
        """Each distinct token counts once."""
        return self.postings @ self.indicator(tokens)


class CitedArticle:
    """Indexes of at least one sentence."""

    def __init__(self, candidates: Candidates, lexicon: Lexicon) -> None:
        self.candidates, self.lexicon = candidates, lexicon
        self.size = len(candidates.texts)
        self.sentence_terms = [terms_of(text) for text in candidates.texts]
        self.terms = Field(self.sentence_terms)
        self.pairs = Field([pairs_of(terms) for terms in self.sentence_terms], b=0.3)
        self.fragments = Field([fragments_of(terms) for terms in self.sentence_terms])
        self.present = self.terms.index.counts.sign()
        # A term tells sentences apart if it is rare in the article, and says much if it is rare everywhere.
        self.local_rarity = inverse_document_frequencies(self.terms.index)
        self.rarity = lexicon.rarities(self.terms.index.vocabulary)
        self.abbreviations = [
            (set(terms_of(short)), set(terms_of(long)))
            for short, long in find_abbreviations("\n".join(candidates.texts)).items()
            if terms_of(short) and terms_of(long)
        ]

    @cached_property
    def summary(self) -> np.ndarray:
        """The indices of the abstract's sentences, or of those that best stand in for it."""
        if abstract := [row for row, part in enumerate(self.candidates.parts) if part == "abstract"]:
            return np.array(abstract)
        if self.candidates.ordered:
            return np.arange(min(OPENING, self.size))
        return np.argsort(-self.abstract_likeness, kind="stable")[:OPENING]

    @cached_property
    def abstract_likeness(self) -> np.ndarray:
        return self.lexicon.abstract_likeness(self.candidates.texts)

    @cached_property
    def summary_counts(self) -> np.ndarray:
        """For each term, how many of the summary's sentences hold it. The title counts as three."""
        title = self.terms.indicator(terms_of(self.candidates.title))
        return self.present[self.summary].sum(axis=0) + 3 * title
