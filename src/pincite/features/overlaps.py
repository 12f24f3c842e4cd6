"""Count the words and word pairs that each citation shares with each candidate."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from pincite.features.registry import Matrix
from pincite.features.texts import Coded, Pairs


def ratio(numerator: Matrix, denominator: Matrix) -> Matrix:
    """The quotient, or 0 where an empty text leaves nothing to divide by."""
    return np.divide(numerator, denominator, out=np.zeros(numerator.shape), where=denominator > 0)


def word_pairs(tokens: Coded, most_skipped: int) -> Coded:
    """Ordered pairs of tokens with at most so many tokens between them."""
    codes, rows = [], []
    for step in range(1, most_skipped + 2):
        within_text = tokens.rows[:-step] == tokens.rows[step:]
        codes.append((tokens.codes[:-step] << 32 | tokens.codes[step:])[within_text])
        rows.append(tokens.rows[step:][within_text])
    return Coded(np.concatenate(codes), np.concatenate(rows), tokens.size)


def count_among(terms: Coded, vocabulary: Matrix) -> csr_array:
    """Texts by terms, for the terms in a sorted vocabulary."""
    columns = np.searchsorted(vocabulary, terms.codes)
    known = np.append(vocabulary, -1)[columns] == terms.codes
    ones = np.ones(known.sum(), dtype=np.int64)
    return csr_array((ones, (terms.rows[known], columns[known])), shape=(terms.size, len(vocabulary)))


@dataclass(frozen=True)
class Shared:
    """For each pair, the size of its multisets' intersection, and the sum of their sizes."""

    common: Matrix
    total: Matrix


def shared_word_pairs(pairs: Pairs, most_skipped: int = 0) -> Shared:
    citations, candidates = (word_pairs(tokens, most_skipped) for tokens in pairs.coded_tokens)
    vocabulary = np.unique(citations.codes)
    left, right = count_among(citations, vocabulary), count_among(candidates, vocabulary)
    common = np.zeros((citations.size, candidates.size))
    # min(a, b) is the number of levels 1, 2, ... that both counts reach.
    for level in range(1, min(left.data.max(initial=0), right.data.max(initial=0)) + 1):
        common += ((left >= level).astype(np.int64) @ (right >= level).T).toarray()
    return Shared(common, np.add.outer(citations.lengths, candidates.lengths))
