"""Join sentences with their roles and method mentions."""

from collections.abc import Sequence

import polars as pl

from pincite.tables import ANNOTATED, CITATIONS, SENTENCE_ROLES


def annotate(sentences: pl.DataFrame, roles: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    """ANNOTATED sentences, in the order given."""
    named = (
        mentions.filter(extractor="default")
        .group_by("sentence_id")
        .agg(mentions=pl.col("text").sort_by("start"))
    )
    return (
        sentences.join(
            roles.select(SENTENCE_ROLES.names()), on="sentence_id", how="left", maintain_order="left"
        )
        .join(named, on="sentence_id", how="left", maintain_order="left")
        .with_columns(pl.col("mentions").fill_null([]))
        .select(ANNOTATED.names())
    )


def read_annotated(
    articles: pl.Series, sentences: Sequence[str], roles: Sequence[str], mentions: Sequence[str]
) -> pl.DataFrame:
    """The ANNOTATED sentences of these articles, from their shards' Parquet files."""
    wanted = (
        pl.scan_parquet(list(sentences))
        .filter(pl.col("article_id").is_in(articles.unique().implode()))
        .collect()
    )
    theirs = pl.col("sentence_id").is_in(wanted["sentence_id"].implode())
    return annotate(
        wanted, *(pl.scan_parquet(list(paths)).filter(theirs).collect() for paths in (roles, mentions))
    )


def read_batch(
    batch: str, sentences: Sequence[str], roles: Sequence[str], mentions: Sequence[str]
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """A batch's CITATIONS, and the ANNOTATED sentences of the articles that they cite."""
    citations = pl.read_parquet(batch, columns=CITATIONS.names())
    return citations, read_annotated(citations["cited_article_id"], sentences, roles, mentions)
