"""The glossary of methods (Houngbo 3.3 and 10.6.2), from the mentions of a whole corpus."""

import hashlib
from typing import NamedTuple

import polars as pl

METHODS = pl.Schema(
    {
        "method_id": pl.String(),
        "name": pl.String(),
        "variants": pl.List(pl.String),
        "abbreviations": pl.List(pl.String),
        "usage_sentence_id": pl.String(),
        "article_count": pl.Int32(),
        "mention_count": pl.Int32(),
    }
)
METHOD_USES = pl.Schema({"method_id": pl.String, "article_id": pl.String, "sentence_id": pl.String})

MAX_VARIANTS = 20


class Glossary(NamedTuple):
    methods: pl.DataFrame
    method_uses: pl.DataFrame


def build_glossary(mentions: pl.LazyFrame) -> Glossary:
    """METHODS, the most widely used first, and METHOD_USES, from the rows of `find_mentions` in any order."""
    mentions = mentions.filter(pl.col("normal_form").is_not_null())
    best = pl.col("usage_score") == pl.col("usage_score").max()
    methods = (
        mentions.group_by("normal_form")
        .agg(
            pl.col("usage_sentence_id").filter(best).min(),
            article_count=pl.col("article_id").n_unique(),
            mention_count=pl.len(),
        )
        .join(_names(mentions), on="normal_form")
        .collect()
    )
    ids = [hashlib.sha256(form.encode()).hexdigest()[:16] for form in methods["normal_form"]]
    methods = methods.with_columns(method_id=pl.Series(ids, dtype=pl.String))
    uses = (
        mentions.join(methods.lazy().select("normal_form", "method_id"), on="normal_form")
        .select(METHOD_USES.names())
        .unique()
        .sort(METHOD_USES.names())
    )
    methods = methods.select(METHODS.names()).cast(METHODS)
    return Glossary(
        methods.sort(-pl.col("article_count"), -pl.col("mention_count"), "method_id"), uses.collect()
    )


def _names(mentions: pl.LazyFrame) -> pl.LazyFrame:
    """Each method's `name`, `variants` and `abbreviations`, by how many articles spell it so."""
    spelling, kind, articles = pl.col("spelling"), pl.col("kind"), pl.col("articles")
    written = pl.when(pl.col("long_form").is_null()).then(pl.lit("full")).otherwise(pl.lit("short"))
    sources = [("text", written), ("long_form", pl.lit("full")), ("alias", pl.lit("alias"))]
    spellings = pl.concat(
        mentions.select("normal_form", "article_id", spelling=column, kind=source).drop_nulls("spelling")
        for column, source in sources
    )
    # Of spellings that differ in case alone, the commonest stands for all; lower case wins a tie.
    return (
        spellings.group_by("normal_form", "kind", "spelling")
        .agg(articles=pl.col("article_id").n_unique())
        .sort("articles", "spelling", descending=True)
        .group_by("normal_form", "kind", folded=spelling.str.to_lowercase())
        .agg(spelling.first(), articles.sum())
        .sort(kind == "alias", -articles.cast(pl.Int64), spelling.str.len_chars(), spelling)
        .group_by("normal_form")
        .agg(
            name=spelling.filter(kind == "full").first(),
            variants=spelling.filter(kind != "short").unique(maintain_order=True).slice(1, MAX_VARIANTS),
            abbreviations=spelling.filter(kind == "short").head(MAX_VARIANTS),
        )
    )
