"""Houngbo's string and term features (section 8.3)."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import Jaro, LCSseq, Levenshtein, Prefix
from rapidfuzz.process import cdist

from pincite.features.overlaps import count_among, ratio, shared_word_pairs
from pincite.features.registry import Matrix, feature
from pincite.features.texts import Pairs


def _common(citations: Sequence[set[str]], candidates: Sequence[set[str]]) -> Matrix:
    return np.array([[len(citation & candidate) for candidate in candidates] for citation in citations])


@feature("distance")
def overlap(pairs: Pairs) -> Matrix:
    """The number of distinct words in common, stop words aside."""
    return _common(pairs.citations.content, pairs.candidates.content)


@feature("distance")
def jaro_winkler(pairs: Pairs) -> Matrix:
    """Jaro similarity of the characters, raised for a common prefix of up to four."""
    # rapidfuzz's own JaroWinkler gives the prefix no weight below a similarity of 0.7; NLTK's does.
    jaro = cdist(pairs.citations.texts, pairs.candidates.texts, scorer=Jaro.similarity, dtype=np.float64)
    prefix = cdist(pairs.citations.texts, pairs.candidates.texts, scorer=Prefix.similarity)
    return jaro + 0.1 * np.minimum(prefix, 4) * (1 - jaro)


@feature("distance")
def token_edit(pairs: Pairs) -> Matrix:
    """The number of words to insert, delete or substitute."""
    citations, candidates = pairs.coded_tokens
    return cdist(citations.lists(), candidates.lists(), scorer=Levenshtein.distance)


@feature("distance")
def lcs(pairs: Pairs) -> Matrix:
    """The length of the longest common subsequence of characters."""
    return cdist(pairs.citations.texts, pairs.candidates.texts, scorer=LCSseq.similarity)


@feature("distance")
def cosine(pairs: Pairs) -> Matrix:
    """The cosine of the word counts."""
    vocabulary = np.unique(np.concatenate([tokens.codes for tokens in pairs.coded_tokens]))
    citations, candidates = (count_among(tokens, vocabulary) for tokens in pairs.coded_tokens)
    squared_norms = np.outer(citations.power(2).sum(axis=1), candidates.power(2).sum(axis=1))
    return ratio((citations @ candidates.T).toarray(), np.sqrt(squared_norms))


@feature("distance")
def jaccard(pairs: Pairs) -> Matrix:
    """The distinct words in both, as a share of those in either."""
    citations, candidates = (list(map(set, side.tokens)) for side in (pairs.citations, pairs.candidates))
    common = _common(citations, candidates)
    return ratio(common, np.add.outer(list(map(len, citations)), list(map(len, candidates))) - common)


@feature("distance")
def qgram(pairs: Pairs) -> Matrix:
    """The sum of the absolute differences between the counts of word bigrams."""
    bigrams = shared_word_pairs(pairs)
    return bigrams.total - 2 * bigrams.common
