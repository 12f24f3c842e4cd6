"""The five cosine classifiers (Bugorski 3.8), computed for many configurations at once.

A fragment's counts are the sum of its clauses', so one sparse product counts every classifier's
fragments. Dot products and squared norms add up over words and bigrams, which gives the hybrid set.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from pincite.sections.configuration import CLASSIFIERS, WEIGHTINGS, Configuration, FeatureSet, Weighting
from pincite.sections.layout import FRAGMENTS, NO_SECTION, Corpus, Ints, Layout
from pincite.sections.terms import Features, Stream, bigram_stream, count_features, word_streams
from pincite.weights import Floats

# Cosines this close are equal but for rounding, and the pseudocode's strict > keeps the first.
_TIE = 1 - 1e-12
_TINY = np.finfo(float).tiny
_BLOB, _SENTENCE = FRAGMENTS.index("section_blob"), FRAGMENTS.index("sentence")


class _Products(NamedTuple):
    dots: Floats  # weighting, abstract clause, run
    squared_norms: Floats  # weighting, run


def cosines(
    articles: Sequence[Layout],
    streams: Sequence[Stream],
    feature_sets: Sequence[FeatureSet],
    weightings: Sequence[Weighting],
) -> Iterator[Floats]:
    """For each article, an array by feature set, weighting, abstract clause and body fragment."""
    features = {}
    if set(feature_sets) != {"bigrams"}:
        features["words"] = count_features(streams)
    if set(feature_sets) != {"words"}:
        features["bigrams"] = count_features(list(map(bigram_stream, streams, articles)))
    for index, article in enumerate(articles):
        products = {name: _products(article, found[index], weightings) for name, found in features.items()}
        if "hybrid" in feature_sets:
            products["hybrid"] = _Products(*map(np.add, products["words"], products["bigrams"]))
        size = article.abstract_size
        result = np.empty((len(feature_sets), len(weightings), size, len(article.fragments)))
        for name, out in zip(feature_sets, result, strict=True):
            dots, squared_norms = products[name]
            scales = 1 / np.sqrt(np.maximum(squared_norms, _TINY))
            (dots * scales[:, None, :] * scales[:, :size, None]).take(article.fragments, -1, out, mode="clip")
        yield result


def _products(article: Layout, features: Features, weightings: Sequence[Weighting]) -> _Products:
    columns, clauses, corpus_counts = features
    size, rows = article.abstract_size, article.runs.shape[0]
    counts = _count(article, columns, clauses, len(corpus_counts))
    rarity = 1 / corpus_counts**2

    # Only the abstract's features can add to a dot product.
    is_shared = np.bincount(columns[clauses < size], minlength=len(corpus_counts)) > 0
    kept = is_shared[columns]
    shared_counts = _count(article, (is_shared.cumsum() - 1)[columns[kept]], clauses[kept], is_shared.sum())
    query_counts = shared_counts[:size].toarray().T

    products = _Products(np.empty((len(weightings), size, rows)), np.empty((len(weightings), rows)))
    for exponent in {weighting.exponent for weighting in weightings}:
        squares, vectors = _power(counts, 2 * exponent), _power(shared_counts, exponent)
        queries = query_counts**exponent * (query_counts > 0)
        for index, weighting in enumerate(weightings):
            if weighting.exponent == exponent:
                scale = rarity if weighting.inverse else np.ones_like(rarity)
                products.squared_norms[index] = squares @ scale
                products.dots[index] = (vectors @ (queries * scale[is_shared, None])).T
    return products


def _count(article: Layout, columns: Ints, clauses: Ints, width: int) -> csr_array:
    """How often each feature is in each run of clauses. The product sums a clause's repeated columns."""
    height = article.runs.shape[1]
    pointers = np.searchsorted(clauses, np.arange(height + 1)).astype(np.int32)
    return article.runs @ csr_array(
        (np.ones(len(columns)), columns.astype(np.int32), pointers), (height, width)
    )


def _power(counts: csr_array, exponent: float) -> csr_array:
    """Unlike `csr_array.power`, this takes 0 (presence) and neither sorts nor checks the indices."""
    powers = copy(counts)
    powers.data = counts.data**exponent if exponent else np.ones(len(counts.data))
    return powers


def best_by_section(article: Layout, scores: Floats) -> Floats:
    """Replace the last axis, of fragments, by the top score of each of FRAGMENTS in each body section."""
    best = np.maximum.reduceat(scores, article.bounds.ravel(), axis=-1)
    return best.reshape(*scores.shape[:-1], *article.bounds.shape)


def choose_sections(article: Layout, scores: Floats) -> Ints:
    """Replace the last axis by each of CLASSIFIERS' answers; NO_SECTION where no cosine is above 0."""
    best = best_by_section(article, scores)

    # Figure 3.6: of the sections that hold the three best sentences, the one that is best as a blob.
    firsts = article.bounds[_SENTENCE]
    sentences = scores[..., firsts[0] :].copy()
    shortlisted = np.zeros(best[..., _BLOB, :].shape, dtype=bool)
    for _ in range(3):
        top = first_best(sentences)[..., None]
        np.put_along_axis(sentences, top, 0, axis=-1)
        np.put_along_axis(shortlisted, np.searchsorted(firsts, top + firsts[0], "right") - 1, True, axis=-1)
    best[..., CLASSIFIERS.index("bottom_up"), :] = best[..., _BLOB, :] * shortlisted

    return np.where(best.any(axis=-1), article.sections[first_best(best)], NO_SECTION)


def first_best(scores: Floats) -> Ints:
    """Along the last axis, the first of the top scores."""
    return (scores >= scores.max(axis=-1, keepdims=True) * _TIE).argmax(axis=-1)


def classify_by_cosine(corpus: Corpus, configuration: Configuration) -> Iterator[Ints]:
    """One configuration's section for each abstract clause of each article.

    Each article is its own corpus for the inverse weightings, so that no other can change its answers.
    """
    classifier, weighting, feature_set, filters, fixed_expressions, tf_exponent = configuration
    exponent, inverse = WEIGHTINGS[weighting]
    for article, stream in zip(
        corpus.articles, word_streams(corpus, filters, fixed_expressions), strict=True
    ):
        if not len(article.sections):
            yield np.full(article.abstract_size, NO_SECTION)
            continue
        (scores,) = cosines([article], [stream], [feature_set], [Weighting(exponent * tf_exponent, inverse)])
        yield choose_sections(article, scores[0, 0])[:, CLASSIFIERS.index(classifier)]


def vote(answers: Ints) -> Ints:
    """The commonest answer along the last axis. A tie goes to the earliest voter; NO_SECTION abstains."""
    support = (answers[..., None] == answers[..., None, :]).sum(axis=-1) * (answers != NO_SECTION)
    return np.take_along_axis(answers, support.argmax(axis=-1)[..., None], axis=-1)[..., 0]
