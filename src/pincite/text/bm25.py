"""Term counts and BM25 over lists of tokens, as sparse matrices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np
from scipy.sparse import csr_array

from pincite.weights import Floats

Tokens = Sequence[str]


def count_terms(texts: Sequence[Tokens], vocabulary: Mapping[str, int]) -> csr_array:
    """One row a text, one column a term of the vocabulary. Other terms are left out."""
    columns = np.fromiter(map(vocabulary.get, chain.from_iterable(texts), repeat(-1)), dtype=np.int64)
    rows = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
    known = columns >= 0
    return csr_array(
        (np.ones(known.sum()), (rows[known], columns[known])), shape=(len(texts), len(vocabulary))
    )


@dataclass(frozen=True)
class TermIndex:
    """The term counts of a collection of documents, such as one article's sentences."""

    vocabulary: dict[str, int]
    counts: csr_array

    @classmethod
    def of(cls, documents: Sequence[Tokens]) -> "TermIndex":
        # Sorted, so that sums over terms do not depend on the order of the documents.
        terms = sorted(set(chain.from_iterable(documents)))
        vocabulary = {term: column for column, term in enumerate(terms)}
        return cls(vocabulary, count_terms(documents, vocabulary))

    @property
    def size(self) -> int:
        return self.counts.shape[0]

    @property
    def lengths(self) -> Floats:
        return self.counts.sum(axis=1)

    @property
    def mean_length(self) -> float:
        return float(self.counts.sum()) / max(self.size, 1)

    @property
    def document_frequencies(self) -> Floats:
        return np.bincount(self.counts.indices, minlength=len(self.vocabulary)).astype(float)

    def per_posting(self, by_document: Floats) -> Floats:
        """A value of each document, repeated to line up with `counts.data`."""
        return np.repeat(by_document, np.diff(self.counts.indptr))

    def sum_weights(self, queries: Sequence[Tokens], weights: Floats) -> Floats:
        """Queries by documents: the sum of the matching postings' weights, once for each query token."""
        postings = csr_array((weights, self.counts.indices, self.counts.indptr), shape=self.counts.shape)
        return (count_terms(queries, self.vocabulary) @ postings.T).toarray()


def inverse_document_frequencies(index: TermIndex) -> Floats:
    """Lucene's form, which is never negative."""
    frequencies = index.document_frequencies
    return np.log1p((index.size - frequencies + 0.5) / (frequencies + 0.5))


def bm25_weights(index: TermIndex, k1: float = 1.2, b: float = 0.75, lengths: Floats | None = None) -> Floats:
    """The weight of each posting. `lengths` stands in for the documents' true lengths."""
    counts = index.counts.data
    relative_lengths = index.per_posting(index.lengths if lengths is None else lengths) / index.mean_length
    saturation = counts * (k1 + 1) / (counts + k1 * (1 - b + b * relative_lengths))
    return inverse_document_frequencies(index)[index.counts.indices] * saturation


def bm25_scores(index: TermIndex, queries: Sequence[Tokens], k1: float = 1.2, b: float = 0.75) -> Floats:
    """One row a query, one column a document."""
    return index.sum_weights(queries, bm25_weights(index, k1, b))
