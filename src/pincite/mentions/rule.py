"""Houngbo's rule (4.2.2): (Adjective | Noun)+ keyword."""

from collections.abc import Iterable

import polars as pl

from pincite.mentions.terms import normalise, normalised
from pincite.mentions.words import by_type

ADJECTIVE_OR_NOUN = pl.col("tag").str.contains("^(JJ|NN)")


def find_by_rule(words: pl.DataFrame, keywords: Iterable[str]) -> pl.DataFrame:
    """The `row`, `start` and `stop` of each longest match. A keyword counts unless tagged as a verb."""
    is_keyword = normalised(pl.col("word")).is_in(normalise(keywords))
    keyword = pl.col("keyword") & ~pl.col("tag").str.starts_with("VB")
    inside = ADJECTIVE_OR_NOUN | keyword
    opens = pl.col("first") | ~inside.shift(fill_value=False)
    return (
        by_type(words.select("row", "word", "start", "stop", "tag", "first"), "word", keyword=is_keyword)
        .with_columns(opening=pl.when(opens).then("start").forward_fill())
        .filter(keyword & ~opens)
        .group_by("row", start="opening", maintain_order=True)
        .agg(pl.col("stop").max())
    )
