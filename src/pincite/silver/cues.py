"""Houngbo's silver corpus (section 3.4): the sentence before "This method ..." states a method."""

import polars as pl

from pincite.silver.settings import SilverSettings

SILVER_SENTENCES = pl.Schema({"sentence_id": pl.String, "role": pl.String, "cue": pl.String})


def _opens_with(cue: str) -> pl.Expr:
    """Whole words only: "This results in" and "This method-specific bias" are not cues."""
    words = r"\s+".join(pl.escape_regex(word) for word in cue.split())
    return pl.col("text").str.contains(rf"(?i)^\s*{words}(?:[^\w\-‐‑]|$)")


def find_silver(sentences: pl.DataFrame, settings: SilverSettings) -> pl.DataFrame:
    """The antecedent of each sentence that opens with a cue.

    An antecedent lies in the same abstract, the same caption, or under the same heading of the body.
    """
    roles = {cue: role for role, cues in settings.cues.items() for cue in cues}
    if not roles:
        return pl.DataFrame(schema=SILVER_SENTENCES)
    part = pl.col("part")
    passage = pl.struct(
        pl.when(part == "body").then("heading").alias("heading"),
        pl.when(part == "body").then("subheading").alias("subheading"),
        pl.when(part == "caption").then("paragraph").alias("paragraph"),
    )
    longest_first = sorted(roles, key=len, reverse=True)
    cue = pl.coalesce(pl.when(_opens_with(cue)).then(pl.lit(cue)) for cue in longest_first)
    # Within a part, so that a figure placed between two paragraphs does not separate them.
    following = pl.struct("passage", "cue").shift(-1).over("article_id", "part")
    return (
        sentences.lazy()
        .filter(part != "table")
        .select("sentence_id", "article_id", "position", "part", passage=passage, cue=cue)
        .sort("article_id", "position")
        .with_columns(following=following)
        .filter(pl.col("following").struct["passage"].eq_missing(pl.col("passage")))
        .select("sentence_id", pl.col("following").struct["cue"])
        .drop_nulls()
        .with_columns(role=pl.col("cue").replace_strict(roles, return_dtype=pl.String))
        .select(SILVER_SENTENCES.names())
        .collect()
    )
