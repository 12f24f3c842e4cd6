"""Score every one of Bugorski's 11,520 configurations on each article."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import product

import numpy as np
import polars as pl

from pincite.errors import PinciteError
from pincite.sections.configuration import (
    CLASSIFIERS,
    EVERY_FILTER,
    FEATURE_SETS,
    SWITCHES,
    WEIGHTINGS,
    FeatureSet,
    Filters,
    Weighting,
)
from pincite.sections.cosine import choose_sections, cosines
from pincite.sections.layout import NO_SECTION, Corpus, Ints, lay_out
from pincite.sections.scoring import weighted_f1
from pincite.sections.terms import word_streams
from pincite.weights import Floats

VARIABLES = ("classifier", "weighting", "feature_set", "filters", "fixed_expressions")
# `section_grid`, with each article's score. The last six columns spell out `filters`.
GRID = pl.Schema(
    {
        **dict.fromkeys(VARIABLES[:-1], pl.String()),
        "fixed_expressions": pl.Boolean(),
        "f1": pl.Float64(),
        "article_f1": pl.List(pl.Float64),
        **dict.fromkeys(SWITCHES, pl.Boolean()),
        "tags": pl.String(),
    }
)


def structured_corpus(sentences: pl.DataFrame) -> Corpus:
    """The articles that can be scored: those with headings in the abstract and sections in the body."""
    corpus = lay_out(sentences.sort("article_id", maintain_order=True))
    articles = [a for a in corpus.articles if (a.gold != NO_SECTION).any() and len(a.sections)]
    if not articles:
        raise PinciteError("no article has both a structured abstract and body sections to score it against")
    return Corpus(corpus.vocabulary, articles)


def answers(
    corpus: Corpus,
    filters: Filters,
    fixed_expressions: bool = False,
    feature_sets: Sequence[FeatureSet] = FEATURE_SETS,
    weightings: Sequence[Weighting] = tuple(WEIGHTINGS.values()),
) -> list[Ints]:
    """For each article, sections by feature set, weighting, abstract clause and classifier."""
    streams = word_streams(corpus, filters, fixed_expressions)
    scores = cosines(corpus.articles, streams, feature_sets, weightings)
    return list(map(choose_sections, corpus.articles, scores))


def article_scores(corpus: Corpus, found: Sequence[Ints]) -> Floats:
    """Drop the clause axis of `answers`, and add a last one for the articles."""
    pairs = zip(corpus.articles, found, strict=True)
    return np.stack(
        [weighted_f1(article.gold, chosen.swapaxes(-1, -2)) for article, chosen in pairs], axis=-1
    )


def score_grid(corpus: Corpus, filter_sets: Iterable[Filters]) -> pl.DataFrame:
    """The 120 configurations of each set of filters."""
    rows = []
    for filters, fixed in product(filter_sets, [False, True]):
        scores = article_scores(corpus, answers(corpus, filters, fixed)).reshape(-1, len(corpus.articles))
        names = product(FEATURE_SETS, WEIGHTINGS, CLASSIFIERS)
        rows += [
            (
                classifier,
                weighting,
                features,
                filters.name,
                fixed,
                f1.mean(),
                f1.tolist(),
                *asdict(filters).values(),
            )
            for (features, weighting, classifier), f1 in zip(names, scores, strict=True)
        ]
    return pl.DataFrame(rows, schema=GRID, orient="row")


def score_grid_part(sentences: pl.DataFrame, part: int, parts: int) -> pl.DataFrame:
    """One job's share of the grid."""
    return score_grid(structured_corpus(sentences), EVERY_FILTER[part::parts])
