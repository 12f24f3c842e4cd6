"""Which articles of the training corpus are kept for scoring."""

import zlib

import polars as pl


def is_held_out(article_id: str) -> bool:
    """True for a fixed tenth of all articles, whatever else the corpus holds."""
    return zlib.crc32(article_id.encode()) % 10 == 0


def split_held_out(rows: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The rows of the training articles, and those of the held-out ones."""
    held_out = pl.col("article_id").is_in(list(filter(is_held_out, rows["article_id"].unique())))
    return rows.filter(~held_out), rows.filter(held_out)
