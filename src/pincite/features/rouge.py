"""The ROUGE features (Lin 2004), each as the F1 of its precision and recall."""

from collections.abc import Sequence

import numpy as np

from pincite.features.overlaps import ratio, shared_word_pairs
from pincite.features.registry import Matrix, feature
from pincite.features.texts import Pairs

MOST_SKIPPED = 4
RUN_EXPONENT = 1.2


@feature("distance")
def rouge_n(pairs: Pairs) -> Matrix:
    """ROUGE-2: the share of word bigrams in common."""
    bigrams = shared_word_pairs(pairs)
    return ratio(2 * bigrams.common, bigrams.total)


@feature("distance")
def rouge_s(pairs: Pairs) -> Matrix:
    """ROUGE-S4: the share of ordered word pairs in common, with up to four words between them."""
    skip_bigrams = shared_word_pairs(pairs, MOST_SKIPPED)
    return ratio(2 * skip_bigrams.common, skip_bigrams.total)


@feature("distance")
def rouge_w(pairs: Pairs) -> Matrix:
    """ROUGE-W-1.2: the longest common subsequence of words, with consecutive matches worth more."""
    citations, candidates = pairs.coded_tokens
    # The table's column 0 goes before each candidate, as a word that matches none.
    starts = np.cumsum(candidates.lengths) - candidates.lengths
    words = np.insert(candidates.codes, starts, -1)
    weighted = np.array([_weighted_lcs(citation, words) for citation in citations.lists()])
    return ratio(2 * weighted ** (1 / RUN_EXPONENT), np.add.outer(citations.lengths, candidates.lengths))


def _weighted_lcs(citation: Sequence[int], words: Matrix) -> Matrix:
    """Lin's dynamic programme, a row at a time for all candidates, which lie end to end in `words`."""
    # After the first of a run of words that the citation lacks, the table's columns repeat.
    kept = np.isin(words, citation)
    kept[1:] |= kept[:-1].copy()
    words = words[kept | (words < 0)]
    first_column = words < 0
    run_gain = np.diff(np.arange(len(citation) + 1) ** RUN_EXPONENT)
    # NumPy orders complex numbers by their real part first. With the scores in the imaginary part, a
    # running maximum restarts wherever the real part goes up: at each match and at each candidate.
    row = np.zeros(len(words), dtype=complex)
    runs = np.zeros(len(words), dtype=np.int64)
    for word in citation:
        matched = words == word
        matches = np.flatnonzero(matched)
        previous_runs = runs[matches - 1]
        runs[:] = 0
        runs[matches] = previous_runs + 1
        row.imag[matches] = row.imag[matches - 1] + run_gain[previous_runs]
        row.real = np.cumsum(first_column | matched)
        row = np.maximum.accumulate(row)
    return row.imag[np.roll(first_column, -1)]
