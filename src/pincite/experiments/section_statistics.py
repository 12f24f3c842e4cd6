"""Bugorski's description of the corpus (3.2 and 3.7), for the articles that stand in for it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl

from pincite.experiments.section_published import DISTINCT_WORDS, TABLE_3_3
from pincite.sections.configuration import Filters
from pincite.sections.layout import Corpus, Ints
from pincite.sections.terms import bigram_stream, split_pairs, word_streams

Figure = tuple[str, Any, float | None]  # the metric, its value here, and the published one


def corpus_statistics(corpus: Corpus) -> list[dict[str, Any]]:
    """Metrics rows. Counts cover the prose of abstracts and of the five sections, without headings."""
    distinct = [
        ("bugorski-3.1", name, ("distinct_words", len(_distinct_words(corpus, name)), published))
        for name, published in DISTINCT_WORDS.items()
    ]
    figures = [*_sizes(corpus), *_frequencies(corpus)]
    words = [("bugorski-3.2", "none", figure) for figure in figures]
    bigrams = [("bugorski-3.3", "none", figure) for figure in _bigram_tags(corpus)]
    return [
        {
            "system": "corpus",
            "setting": f"filters: {filters}",
            "metric": metric,
            "value": value,
            "published": published,
            "thesis_table": thesis_table,
        }
        for thesis_table, filters, (metric, value, published) in distinct + words + bigrams
    ]


def _distinct_words(corpus: Corpus, filters: str, fixed_expressions: bool = False) -> Ints:
    streams = word_streams(corpus, Filters.parse(filters), fixed_expressions)
    return np.unique(np.concatenate([stream.terms for stream in streams]))


def _sizes(corpus: Corpus) -> Iterator[Figure]:
    lengths = np.concatenate([np.bincount(a.clause_sentences[a.word_clauses]) for a in corpus.articles])
    yield "articles", len(corpus.articles), 92
    yield "sentences", len(lengths), 29186
    yield "clauses", sum(len(article.clause_sentences) for article in corpus.articles), 45778
    yield "words", lengths.sum(), 594236
    yield "mean_sentence_length", lengths.mean(), 20
    yield "median_sentence_length", np.median(lengths), 18.5
    yield "commonest_sentence_length", np.bincount(lengths).argmax(), 16
    yield "longest_sentence", lengths.max(), 100
    yield "one_word_sentences", (lengths == 1).sum(), 532
    bigrams = _bigrams(corpus)
    yield "bigrams", len(bigrams), 460583
    yield "distinct_bigrams", len(np.unique(bigrams)), 68957
    yield "fixed_expressions", (_distinct_words(corpus, "none", True) >= len(corpus.vocabulary)).sum(), 1296


def _frequencies(corpus: Corpus) -> Iterator[Figure]:
    counts = np.bincount(np.concatenate([a.words for a in corpus.articles]), minlength=len(corpus.vocabulary))
    words = (
        pl.DataFrame(corpus.vocabulary, schema=["token", "tag"], orient="row")
        .with_columns(count=counts)
        .filter(pl.col("count") > 0)
        .sort("count", "token", "tag", descending=True)
    )
    count, tag = pl.col("count"), pl.col("tag")
    hapax = count == 1

    def figure(metric: str, value: pl.Expr, published: float | None) -> Figure:
        return metric, words.select(value).item(), published

    yield figure("distinct_words", pl.len(), 36341)
    yield figure("hapax_legomena", hapax.sum(), 17391)
    for name, prefix, published in [
        ("numbers", "CD", 0.053),
        ("nouns", "NN", 0.64),
        ("adjectives", "JJ", 0.1852),
        ("verbs", "VB", 0.0979),
        ("adverbs", "RB", 0.0247),
    ]:
        yield figure(f"{name}_among_hapaxes", tag.str.starts_with(prefix).filter(hapax).mean(), published)
    yield figure("hapaxes_among_nouns", hapax.filter(tag.str.starts_with("NN")).mean(), 0.5)
    yield figure("hapaxes_among_verbs", hapax.filter(tag.str.starts_with("VB")).mean(), 0.37)
    yield figure("mean_word_count", count.mean(), 15)
    yield figure("mean_repeated_word_count", count.filter(~hapax).mean(), 28)
    yield figure("mean_noun_count", count.filter(tag.str.starts_with("NN")).mean(), 9.3)
    yield figure("count_of_the", count.filter(pl.col("token") == "the").sum(), 29300)
    yield figure("determiners_among_words", count.filter(tag == "DT").sum() / count.sum(), 0.0949)
    for name, published in [("IN", 0.16), ("NN", 0.15), ("DT", 0.11)]:
        yield figure(f"{name.lower()}_among_top_100", (tag.head(100) == name).mean(), published)
    for name, share, published in [("quarter", 0.25, 8), ("half", 0.5, 186)]:
        yield figure(
            f"top_words_covering_{name}", (count.cum_sum() < share * count.sum()).sum() + 1, published
        )

    # The thesis holds that counts fall exponentially with rank, not as Zipf's power law.
    rank = pl.int_range(1, pl.len() + 1)
    yield figure("power_law_r_squared", pl.corr(rank.log(), count.log()) ** 2, None)
    yield figure("exponential_r_squared", pl.corr(rank, count.log()) ** 2, None)


def _bigrams(corpus: Corpus) -> Ints:
    """Unfiltered, so that a word's number is its place in the vocabulary."""
    streams = map(bigram_stream, word_streams(corpus, Filters(), False), corpus.articles)
    return np.concatenate([stream.terms for stream in streams])


def _bigram_tags(corpus: Corpus) -> Iterator[Figure]:
    words = split_pairs(np.unique(_bigrams(corpus)))
    for name, published in TABLE_3_3.items():
        tagged = [number for number, (_, tag) in enumerate(corpus.vocabulary) if tag == name]
        yield f"bigrams_with_{name.lower()}", np.isin(words, tagged).any(axis=0).mean(), published
