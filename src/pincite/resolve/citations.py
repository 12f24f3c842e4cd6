"""The citations of a shard that point into the corpus, each with its sentence."""

import polars as pl

from pincite.tables import CITATIONS


def cited_references() -> pl.Expr:
    """The references that a sentence cites, each once."""
    return pl.col("markers").list.eval(pl.element().struct.field("references").explode()).list.unique()


def resolved_citations(
    sentences: pl.DataFrame, resolved: pl.DataFrame, articles: pl.DataFrame
) -> pl.DataFrame:
    """CITATIONS with `cited_shard`, from ANNOTATED sentences in order and their linked references."""
    follows = pl.all_horizontal(pl.col(name) == pl.col(name).shift() for name in ("article_id", "paragraph"))
    cited = articles.select(cited_article_id="article_id", cited_title="title", cited_shard="shard")
    targets = resolved.select("article_id", "cited_article_id", reference="position").join(
        cited, on="cited_article_id"
    )
    return (
        sentences.with_columns(
            previous_text=pl.when(follows).then(pl.col("text").shift()).otherwise(pl.lit(""))
        )
        .filter(pl.col("markers").list.len() > 0)
        .with_columns(reference=cited_references())
        .explode("reference")
        .join(targets, on=["article_id", "reference"])
        .with_columns(citation_id=pl.format("{}#{}", "sentence_id", "reference"))
        .select(*CITATIONS, "cited_shard")
    )
