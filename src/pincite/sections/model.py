"""The default classifier: a logistic regression on wording, feeding a second model that sees the rest."""

from dataclasses import dataclass
from enum import Flag, auto
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from pincite.chain import Chain
from pincite.sections.features import body_likeness, opinions, positions, wording
from pincite.sections.layout import Corpus, Layout
from pincite.text.ngrams import Keys, Ngrams, ngram_matrix, unit_rows
from pincite.weights import Floats, LinearModel


class Clues(Flag):
    """What a second-stage model is given. With ORDER it is a linear-chain CRF over the sentences."""

    WORDING = auto()
    BODY = auto()
    ORDER = auto()

    @property
    def label(self) -> str:
        return "+".join(str(clue.name).lower() for clue in self)


UNORDERED = Clues.WORDING | Clues.BODY
EVERY_CLUE = UNORDERED | Clues.ORDER
# The first is the position-only baseline.
VARIANTS = (Clues.ORDER, Clues.WORDING, Clues.WORDING | Clues.ORDER, UNORDERED, EVERY_CLUE)


@dataclass(frozen=True)
class Described:
    """One abstract's features, a row a sentence."""

    opinions: Floats
    likeness: Floats | None

    def available(self, clues: Clues) -> Clues:
        return clues & ~Clues.BODY if self.likeness is None else clues

    def features(self, clues: Clues) -> Floats:
        parts = {
            Clues.WORDING: self.opinions,
            Clues.BODY: self.likeness,
            Clues.ORDER: positions(len(self.opinions)),
        }
        return np.hstack([part for clue in clues if (part := parts[clue]) is not None])

    def chain_starts(self, clues: Clues) -> NDArray[np.bool_]:
        """Without the order, each sentence is a chain of its own."""
        return (np.arange(len(self.opinions)) == 0) | (Clues.ORDER not in clues)


def weigh_ngrams(ngrams: Ngrams, vocabulary: Keys, idf: NDArray[np.float16]) -> csr_array:
    matrix = ngram_matrix(ngrams, vocabulary)
    matrix.data = idf[matrix.indices].astype(float)
    return unit_rows(matrix)


def describe(corpus: Corpus, probabilities: Floats) -> list[Described]:
    """`probabilities` is the wording model's, for every abstract sentence of the corpus."""
    ends = np.cumsum([len(article.abstract) for article in corpus.articles])
    by_article = map(opinions, corpus.articles, np.split(probabilities, ends[:-1]))
    return list(map(Described, by_article, body_likeness(corpus)))


@dataclass(frozen=True)
class SectionModel:
    ngrams: LinearModel
    chains: dict[Clues, Chain]

    @classmethod
    def load(cls, folder: Path) -> Self:
        ngrams = LinearModel.load(folder / "ngrams.npz", "vocabulary", "idf")
        return cls(ngrams, {clues: Chain.load(folder / f"{clues.label}.npz") for clues in VARIANTS})

    def save(self, folder: Path) -> None:
        self.ngrams.save(folder / "ngrams.npz", np.float16)
        for clues, chain in self.chains.items():
            chain.save(folder / f"{clues.label}.npz")

    def describe(self, corpus: Corpus) -> list[Described]:
        matrix = weigh_ngrams(
            wording(corpus.articles), self.ngrams.extras["vocabulary"], self.ngrams.extras["idf"]
        )
        return describe(corpus, self.ngrams.probabilities(matrix))

    def probabilities(self, article: Layout, described: Described, clues: Clues) -> Floats:
        """Of each of SECTIONS, for each clause. A heading covers whole sentences, so their clauses agree."""
        clues = described.available(clues)
        found = self.chains[clues].probabilities(described.features(clues), described.chain_starts(clues))
        return found[article.abstract_sentences]
