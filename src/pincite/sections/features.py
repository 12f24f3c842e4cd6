"""What the default classifier knows of an abstract's sentence: its wording, and its likeness to the body.

Nothing here reads an abstract's headings, its paragraphs, or the order of its sentences.
"""

from typing import Any

import numpy as np
import polars as pl

from pincite.sections.configuration import WEIGHTINGS, FeatureSet, Filters
from pincite.sections.cosine import Floats, best_by_section, cosines, first_best
from pincite.sections.layout import FRAGMENTS, Corpus, Layout
from pincite.sections.terms import Stream, word_streams
from pincite.tables import SECTIONS
from pincite.text.ngrams import Ngrams, find_ngrams, folded, merge_ngrams

# Content words find the topic; bigrams with their stop words find reused phrasing.
_VIEWS: tuple[tuple[Filters, FeatureSet], ...] = (
    (Filters.parse("lower_case+punctuation+symbol+stop_word+stem+drop_tags"), "words"),
    (Filters.parse("lower_case+stem+drop_tags"), "bigrams"),
)
_WEIGHTINGS = (WEIGHTINGS["binary"], WEIGHTINGS["tf_icf"])
_METHODS, _RESULTS = SECTIONS.index("methods"), SECTIONS.index("results")
WORDING = pl.Schema(
    {
        "words": pl.List(pl.String),
        "tags": pl.List(pl.String),
        "heads": pl.List(pl.Int32),
        "deps": pl.List(pl.String),
    }
)


def wording(sentences: pl.DataFrame) -> Ngrams:
    """N-grams of words and of tags, and the main verb with what hangs on it."""
    parses = sentences.select(folded("words"), "tags", "heads", "deps")
    padded = parses.select(pl.concat_list(pl.lit("<s>"), name).alias(name) for name in ("words", "tags"))
    main = pl.Series([_main_clause(*row) for row in parses.iter_rows()], dtype=pl.List(pl.String))
    return merge_ngrams(
        [
            find_ngrams(padded["words"], (1, 2), "words"),
            find_ngrams(padded["tags"], (1, 2), "tags"),
            find_ngrams(main, (1,), "main"),
        ]
    )


def _main_clause(words: list[str], tags: list[str], heads: list[int], deps: list[str]) -> list[str]:
    found = []
    for word, head in enumerate(heads):
        if word == head:
            found += [words[word], words[word][:5], tags[word]]
        elif heads[head] == head:
            side = "<" if word < head else ">"
            found += [f"{deps[word]} {words[word]}", f"{deps[word]} {tags[word]}{side}{tags[head]}"]
            if deps[word].startswith(("nsubj", "aux")):
                found += [f"{words[word]} {tags[head]}", f"{words[word]} {words[head]}"]
    return found


def abstract_frame(articles: list[Layout]) -> pl.DataFrame:
    """The WORDING columns of the abstracts' sentences."""
    rows: list[list[Any]] = [
        [row[name] for name in WORDING] for article in articles for row in article.abstract
    ]
    return pl.DataFrame(rows, schema=WORDING, orient="row")


def body_likeness(corpus: Corpus) -> list[Floats]:
    """By article, a row an abstract sentence: its cosines with each section, and the body's shape."""
    views = [word_streams(corpus, filters, fixed_expressions=False) for filters, _ in _VIEWS]
    return [_likeness(article, streams) for article, *streams in zip(corpus.articles, *views, strict=True)]


def _likeness(article: Layout, streams: list[Stream]) -> Floats:
    size = len(article.abstract)
    best = np.zeros((size, len(_VIEWS) * len(_WEIGHTINGS), len(FRAGMENTS), len(SECTIONS)))
    places = np.zeros((size, len(SECTIONS)))
    lengths = np.zeros(len(SECTIONS))
    # A clause counts towards its sentence by its share of the words.
    words = np.bincount(article.word_clauses)[: article.abstract_size]
    shares = (article.abstract_sentences == np.arange(size)[:, None]) * words
    sentence_lengths = shares.sum(axis=1, keepdims=True)
    if len(article.sections):
        scores = np.concatenate(
            [
                next(cosines([article], [stream], [feature_set], _WEIGHTINGS))[0]
                for stream, (_, feature_set) in zip(streams, _VIEWS, strict=True)
            ]
        )
        shares = shares / sentence_lengths
        best[..., article.sections] = np.einsum("sc,vcfk->svfk", shares, best_by_section(article, scores))
        # Where in each section the closest sentence is: an introduction ends on the aim.
        overall = np.einsum("sc,cf->sf", shares, scores.mean(axis=0))
        in_sections = np.split(overall, article.bounds[FRAGMENTS.index("sentence")], axis=1)[1:]
        for section, found in zip(article.sections, in_sections, strict=True):
            lengths[section] = found.shape[1]
            places[:, section] = (first_best(found) + 0.5) / found.shape[1]

    relative = best / np.maximum(best.max(axis=-1, keepdims=True), 1e-9)
    order = article.sections.tolist()
    methods_last = _METHODS in order and _RESULTS in order[: order.index(_METHODS)]
    shape = [*(lengths > 0), *(lengths / max(lengths.sum(), 1)), methods_last]
    columns = [np.sqrt(best), relative, places, np.log(sentence_lengths), np.tile(shape, (size, 1))]
    # The last bits of a cosine depend on how the frame's words were numbered.
    return np.hstack([column.reshape(size, -1) for column in columns]).round(6)
