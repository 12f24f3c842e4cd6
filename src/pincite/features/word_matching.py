"""Turn a word-to-word similarity into a sentence-to-sentence one."""

from collections.abc import Callable, Sequence

import numpy as np

from pincite.features.registry import Matrix
from pincite.features.texts import Coded, Pairs, number_terms

WordSimilarities = Callable[[Sequence[str], Sequence[str]], Matrix]


def greedy_matching(pairs: Pairs, similarities: WordSimilarities) -> Matrix:
    """Match each content word to the other sentence's most similar one, and average both directions.

    This is Mihalcea, Corley and Strapparava's (2006) measure without its idf weights. A word's
    similarity to itself is 1, even if the resource does not know it.
    """
    # Sorted, so that the order of a sum depends on nothing but the pair.
    citations = [sorted(words) for words in pairs.citations.content]
    candidates = [sorted(words) for words in pairs.candidates.content]
    citation_words, candidate_words = number_terms(*citations), number_terms(*candidates)
    scores = np.zeros((len(citations), len(candidates)))
    if not citation_words or not candidate_words:
        return scores
    table = similarities(list(citation_words), list(candidate_words))
    for word in citation_words.keys() & candidate_words.keys():
        table[citation_words[word], candidate_words[word]] = 1

    coded = Coded.of(candidates, candidate_words)
    filled, starts, lengths = np.unique(coded.rows, return_index=True, return_counts=True)
    for row, words in enumerate(citations):
        if words:
            own = table[[citation_words[word] for word in words]]
            forward = sum(np.maximum.reduceat(own[:, coded.codes], starts, axis=1)) / len(words)
            backward = np.add.reduceat(own.max(axis=0)[coded.codes], starts) / lengths
            scores[row, filled] = (forward + backward) / 2
    return scores
