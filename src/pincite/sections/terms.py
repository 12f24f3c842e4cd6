"""From words to features: filters, fixed expressions (Bugorski 3.7), and words or bigrams (3.5)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pincite.sections.configuration import Filters
from pincite.sections.filters import REMOVED
from pincite.sections.layout import Corpus, Ints, Layout

FIXED_EXPRESSION_COUNT = 7
_BOUNDARY = 2**31 - 1


class Stream(NamedTuple):
    """The words or bigrams of one article, as numbers that hold across the corpus, and the clause of each."""

    terms: Ints
    clauses: Ints


class Features(NamedTuple):
    """A stream whose terms are numbered from 0 within the article, with each one's count in the corpus."""

    columns: Ints
    clauses: Ints
    corpus_counts: NDArray[np.float64]


def word_streams(corpus: Corpus, filters: Filters, fixed_expressions: bool) -> list[Stream]:
    numbers = corpus.filtered(filters)
    # Judged by the parser's tags, so that there are still fixed expressions when the filters drop them.
    is_noun, is_adjective = corpus.word_classes == "NN", corpus.word_classes == "JJ"
    streams = []
    unused = len(numbers)
    for article in corpus.articles:
        kept = numbers[article.words] != REMOVED
        words = article.words[kept]
        stream = Stream(numbers[words], article.word_clauses[kept])
        if fixed_expressions:
            fits = (is_noun[words] | is_adjective[words])[:-1] & is_noun[words][1:]
            stream = _join_fixed_expressions(stream, fits, unused)
            unused = max(unused, int(stream.terms.max(initial=0)) + 1)
        streams.append(stream)
    return streams


def _join_fixed_expressions(stream: Stream, fits: NDArray[np.bool_], unused: int) -> Stream:
    """Make each frequent pair, and its head wherever that is left alone, a word numbered from `unused`."""
    terms, clauses = stream
    pairs = np.where(clauses[:-1] == clauses[1:], _pair(terms[:-1], terms[1:]), -1)
    found, firsts, counts = np.unique(pairs[fits & (pairs >= 0)], return_index=True, return_counts=True)
    frequent = np.flatnonzero(counts >= FIXED_EXPRESSION_COUNT)
    # A shared head goes to the expression written last here: the commonest, then the earliest.
    expressions = found[frequent[np.lexsort((-firsts[frequent], counts[frequent]))]]

    joined = terms.copy()
    new_words = np.full(len(pairs), -1)
    for word, expression in enumerate(expressions, unused):
        joined[terms == split_pairs(expression)[1]] = word
        new_words[pairs == expression] = word
    kept = np.ones(len(terms), dtype=bool)
    for position in np.flatnonzero(new_words >= 0).tolist():
        if kept[position]:
            joined[position] = new_words[position]
            kept[position + 1] = False
    return Stream(joined[kept], clauses[kept])


def bigram_stream(words: Stream, article: Layout) -> Stream:
    """Pairs of words, with a boundary token around each sentence. A pair is in its second word's clause."""
    terms, clauses = words
    sentences = article.clause_sentences[clauses]
    opens = np.diff(sentences, prepend=-1) != 0
    closes = np.roll(opens, -1)
    pairs = _pair(np.where(opens, _BOUNDARY, np.roll(terms, 1)), terms)
    ends = np.flatnonzero(closes) + 1
    return Stream(np.insert(pairs, ends, _pair(terms[closes], _BOUNDARY)), np.repeat(clauses, 1 + closes))


def count_features(streams: Sequence[Stream]) -> list[Features]:
    """The corpus is these streams: abstracts and bodies alike."""
    if not streams:
        return []
    terms, columns = zip(*(np.unique(stream.terms, return_inverse=True) for stream in streams), strict=True)
    _, shared = np.unique(np.concatenate(terms), return_inverse=True)
    totals = np.bincount(shared, np.concatenate(list(map(np.bincount, columns))))[shared].astype(float)
    by_article = np.split(totals, np.cumsum([len(found) for found in terms])[:-1])
    return list(map(Features, columns, [stream.clauses for stream in streams], by_article))


def _pair(first: Ints, second: Ints | int) -> Ints:
    return first << 31 | second


def split_pairs(bigrams: Ints) -> tuple[Ints, Ints]:
    """The first and the second word of each bigram."""
    return bigrams >> 31, bigrams & _BOUNDARY
