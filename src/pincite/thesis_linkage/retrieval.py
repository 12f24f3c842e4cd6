"""Houngbo's six retrieval models (section 9.4), as Lucene 4 computes them.

The collection is one article, and a document is one of its sentences.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from pincite.text.bm25 import TermIndex, Tokens, bm25_weights
from pincite.weights import Floats

# The default of Lucene's StandardAnalyzer. The thesis added a list of its own, which is lost.
LUCENE_STOP_WORDS = frozenset(
    """a an and are as at be but by for if in into is it no not of on or such that the their then there
    these they this to was will with""".split()  # noqa: SIM905
)
# Unicode's word boundaries (UAX 29), for alphabetic scripts: "e.g", "3'5" and "1,000.5" are single words.
_WORD = re.compile(r"\w+(?:(?:(?<=[^\W\d_])[.:'’·](?=[^\W\d_])|(?<=\d)[.,;'’](?=\d))\w+)*")


def standard_terms(text: str, stop_words: frozenset[str] = LUCENE_STOP_WORDS) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in stop_words]


def stored_lengths(lengths: Floats) -> Floats:
    """Lengths as Lucene 4 reads them back: it keeps 1 / sqrt(length), cut to three significant bits."""
    fraction, exponent = np.frexp(1 / np.sqrt(np.maximum(lengths, 1)))
    return np.ldexp(np.floor(fraction * 8) / 8, exponent) ** -2


class SentenceIndex:
    """An article's sentences. The properties line up with the index's postings."""

    def __init__(self, sentences: Sequence[str], stop_words: frozenset[str] = LUCENE_STOP_WORDS) -> None:
        self.index = TermIndex.of([standard_terms(sentence, stop_words) for sentence in sentences])
        self.counts = self.index.counts.data
        self.terms = self.index.counts.indices
        self.sentence_lengths = stored_lengths(self.index.lengths)
        self.lengths = self.index.per_posting(self.sentence_lengths)

    @cached_property
    def article_counts(self) -> Floats:
        return self.index.counts.sum(axis=0)[self.terms]

    @property
    def article_probabilities(self) -> Floats:
        return (self.article_counts + 1) / (self.counts.sum() + 1)

    @property
    def normalised_counts(self) -> Floats:
        """Normalisation H1: the count in a sentence of mean length."""
        return self.counts * self.index.mean_length / self.lengths

    def matches(self, queries: Sequence[Tokens]) -> Floats:
        """How many of each query's terms each sentence has. Lucene retrieves no sentence that has none."""
        return self.index.sum_weights(queries, np.ones_like(self.counts))


def ibs(article: SentenceIndex, queries: Sequence[Tokens]) -> Floats:
    """Information-based: log-logistic, with lambda from sentence frequency, and H1 (equation 9.7)."""
    index = article.index
    rate = (index.document_frequencies[article.terms] + 1) / (index.size + 1)
    return index.sum_weights(queries, np.log1p(article.normalised_counts / rate))


def vsm(article: SentenceIndex, queries: Sequence[Tokens]) -> Floats:
    """Classic TF-IDF, with the query norm and the coordination factor (equations 9.13 and 9.14)."""
    index = article.index
    # The last entry is for query terms that the article lacks: they count in the norm.
    idf = 1 + np.log(max(index.size, 1) / (np.append(index.document_frequencies, 0) + 1))
    sums = index.sum_weights(queries, np.sqrt(article.counts / article.lengths) * idf[article.terms] ** 2)
    divisors = [
        len(query) * np.sqrt(np.sum(idf[[index.vocabulary.get(term, -1) for term in query]] ** 2)) or 1
        for query in queries
    ]
    return sums * article.matches(queries) / np.reshape(divisors, (-1, 1))


def bm25(article: SentenceIndex, queries: Sequence[Tokens], b: float = 0.75) -> Floats:
    """Equation 9.2 with k = 1.2, and Lucene's inverse frequency in place of 9.3, which can be negative."""
    weights = bm25_weights(article.index, b=b, lengths=article.sentence_lengths)
    return article.index.sum_weights(queries, weights)


def dfr(article: SentenceIndex, queries: Sequence[Tokens]) -> Floats:
    """Divergence from randomness: basic model I(F), Laplace's after-effect, and H1 (equation 9.4)."""
    counts = article.normalised_counts
    information = counts * np.log2(1 + (article.index.size + 1) / (article.article_counts + 0.5))
    return article.index.sum_weights(queries, information / (counts + 1))


def lmj(article: SentenceIndex, queries: Sequence[Tokens], smoothing: float = 0.01) -> Floats:
    """Language model with Jelinek-Mercer smoothing (equation 9.9)."""
    own = (1 - smoothing) * article.counts / article.lengths
    return article.index.sum_weights(queries, np.log1p(own / (smoothing * article.article_probabilities)))


def lmd(article: SentenceIndex, queries: Sequence[Tokens], mu: float = 2000) -> Floats:
    """Language model with a Dirichlet prior (equation 9.10). Lucene lets no term lower a score."""
    weights = np.log1p(article.counts / (mu * article.article_probabilities)) - np.log1p(article.lengths / mu)
    return article.index.sum_weights(queries, np.maximum(weights, 0))


RetrievalModel = Callable[[SentenceIndex, Sequence[Tokens]], Floats]
RETRIEVAL_MODELS: dict[str, RetrievalModel] = {
    "ibs": ibs, "vsm": vsm, "bm25": bm25, "dfr": dfr, "lmj": lmj, "lmd": lmd,
}  # fmt: skip
