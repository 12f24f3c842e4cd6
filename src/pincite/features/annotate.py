"""Join sentences with their roles and method mentions."""

from collections.abc import Collection, Sequence

import polars as pl

from pincite.tables import ANNOTATED, SENTENCE_ROLES


def annotate(sentences: pl.DataFrame, roles: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    """ANNOTATED sentences, in the order given."""
    named = mentions.filter(extractor="default").group_by("sentence_id").agg(mentions=pl.col("text").sort_by("start"))
    return (
        sentences.join(roles.select(SENTENCE_ROLES.names()), on="sentence_id", how="left", maintain_order="left")
        .join(named, on="sentence_id", how="left", maintain_order="left")
        .with_columns(pl.col("mentions").fill_null([]))
        .select(ANNOTATED.names())
    )


def read_annotated(
    articles: Collection[str], sentences: Sequence[str], roles: Sequence[str], mentions: Sequence[str]
) -> pl.DataFrame:
    """The ANNOTATED sentences of these articles, from their shards' Parquet files."""
    wanted = pl.scan_parquet(list(sentences)).filter(pl.col("article_id").is_in(list(articles))).collect()
    theirs = pl.col("sentence_id").is_in(wanted["sentence_id"].implode())
    return annotate(wanted, *(pl.scan_parquet(list(paths)).filter(theirs).collect() for paths in (roles, mentions)))
