"""Settle which articles make up the corpus, and resolve their references one shard at a time."""

from collections.abc import Iterable, Mapping

import polars as pl

from pincite.errors import PinciteError
from pincite.resolve.duplicates import mark_duplicates
from pincite.resolve.matching import ArticleIndex
from pincite.resolve.settings import ResolveSettings
from pincite.resolve.status import Retractions, with_fetched_pmcids, with_status


def select_articles(
    parsed: Mapping[str, pl.DataFrame],
    manifest: pl.DataFrame,
    unreadable: pl.DataFrame,
    failures: pl.DataFrame,
    refused: pl.DataFrame,
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The live articles with their `shard` and `source`, and SKIPPED, given each shard's articles."""
    sources = manifest.unique().sort("source")
    first = sources.unique("document", keep="first")
    given = pl.concat(frame.with_columns(shard=pl.lit(shard)) for shard, frame in parsed.items()).join(
        first, on="document"
    )
    marked = mark_duplicates(given.join(failures, on="article_id", how="anti"))
    articles = marked.filter(pl.col("duplicate_of").is_null()).drop("duplicate_of")
    kept_source = articles.select(duplicate_of="article_id", kept="source")
    same_as = pl.format("the same article as {}; it counts once", "kept")
    skipped = pl.concat(
        [
            refused,
            unreadable.join(sources, on="document").select("source", "reason"),
            given.join(failures, on="article_id").select("source", reason=failure_reason()),
            marked.join(kept_source, on="duplicate_of").select("source", reason=same_as),
            sources.join(first, on="source", how="anti")
            .join(articles.select("document", kept="source").unique(), on="document")
            .select("source", reason=same_as),
        ]
    ).sort("source", "reason")
    require_articles(len(articles), skipped)
    return articles, skipped


def failure_reason() -> pl.Expr:
    return pl.format("the {} stage failed on it ({})", "stage", "reason")


def require_articles(count: int, skipped: pl.DataFrame) -> None:
    """Stop before an empty corpus replaces a good store."""
    if not count:
        causes = "; ".join(f"{source}: {reason}" for source, reason in skipped.head(5).iter_rows())
        more = f"; and {len(skipped) - 5} more" if len(skipped) > 5 else ""
        raise PinciteError(f"no article could be read. {causes or 'The sources hold none'}{more}")


def with_retractions(articles: pl.DataFrame, downloads: pl.DataFrame) -> pl.DataFrame:
    # A downloaded file need not state the PMCID that it was fetched by, which is its source.
    fetched_as = pl.when(pl.col("source").is_in(downloads["pmcid"].implode())).then("source")
    articles = articles.with_columns(pmcid=pl.coalesce("pmcid", fetched_as))
    status = Retractions(articles, downloads).status()
    # Publishers often rewrite the title of a retracted article.
    says_so = pl.col("title").str.contains(r"(?i)^retracted(?: article)?:") & pl.col(
        "article_type"
    ).ne_missing("retraction")
    return articles.with_columns(retraction=pl.when(says_so).then(pl.lit("retracted")).otherwise(status))


def resolve_references(
    articles: pl.DataFrame,
    shards: Iterable[pl.DataFrame],
    downloads: pl.DataFrame,
    lookups: pl.DataFrame,
    settings: ResolveSettings,
) -> Iterable[pl.DataFrame]:
    """Each shard's live references, with the article that each cites and its status."""
    index = ArticleIndex(articles, settings)
    retractions = Retractions(articles, downloads)
    cited = articles.select(cited_article_id="article_id", retraction="retraction")
    for references in shards:
        live = references.join(articles, on="article_id", how="semi", maintain_order="left")
        resolved = with_status(index.resolve(with_fetched_pmcids(live, lookups)), lookups)
        yield resolved.join(cited, on="cited_article_id", how="left", maintain_order="left").with_columns(
            retraction=pl.coalesce("retraction", retractions.status())
        )
