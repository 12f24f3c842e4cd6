"""What is known of each reference, and whether an article was retracted."""

import polars as pl

from pincite.resolve.matching import IDENTIFIERS
from pincite.resolve.titles import title_key

_NOTICE_PREFIX = (
    r"(?i)^(?:notice of )?(?:retraction|retracted)(?: note| notice| article)?(?: to| of| for)?\W+"
)
_LOOKUP_STATUS = {"not open access": "not open access", "not found": "not found", "failed": "download failed"}


class Retractions:
    """Retractions known from PMC's metadata and from notices in the corpus."""

    def __init__(self, articles: pl.DataFrame, downloads: pl.DataFrame) -> None:
        notices = articles.filter(
            (pl.col("article_type") == "retraction") & (pl.col("retracts").list.len() == 0)
        )
        titles = notices.select(title_key(pl.col("title").str.replace(_NOTICE_PREFIX, "")))["title"]
        self._titles = [title for title in titles if len(title) >= 20]
        self._retracted = [
            *articles["retracts"].explode().drop_nulls(),
            *downloads.filter("is_retracted")["pmcid"],
        ]
        self._cleared = downloads.filter(~pl.col("is_retracted"))["pmcid"].to_list()

    def status(self) -> pl.Expr:
        """For rows with identifiers and a title. Only PMC's metadata can clear an article."""
        signs = [pl.col(name).is_in(self._retracted) for name in IDENTIFIERS]
        if self._titles:
            signs.append(title_key(pl.col("title")).is_in(self._titles))
        return (
            pl.when(pl.any_horizontal(signs))
            .then(pl.lit("retracted"))
            .when(pl.col("pmcid").is_in(self._cleared))
            .then(pl.lit("not retracted"))
            .otherwise(pl.lit("not checked"))
        )


def with_fetched_pmcids(references: pl.DataFrame, lookups: pl.DataFrame) -> pl.DataFrame:
    """A reference that was looked up gains its PMCID."""
    found = [_look_up(name, lookups, "pmcid") for name in IDENTIFIERS]
    return references.with_columns(pmcid=pl.coalesce("pmcid", *found))


def with_status(references: pl.DataFrame, lookups: pl.DataFrame) -> pl.DataFrame:
    looked_up = pl.coalesce(_look_up(name, lookups, "status") for name in reversed(IDENTIFIERS))
    status = (
        pl.when(pl.col("cited_article_id").is_not_null())
        .then(pl.lit("linked"))
        .when(pl.col("conflict").is_not_null())
        .then(pl.lit("identifier conflict"))
        .when(pl.all_horizontal(pl.col(IDENTIFIERS).is_null()))
        .then(pl.lit("no identifier"))
        .when(looked_up.is_null())
        .then(pl.lit("not looked up"))
        # What was fetched and still is not in the corpus could not be read.
        .otherwise(looked_up.replace_strict(_LOOKUP_STATUS, default="download failed"))
    )
    return references.with_columns(status=status).rename({"conflict": "note"})


def _look_up(identifier: str, lookups: pl.DataFrame, column: str) -> pl.Expr:
    known = lookups.unique("identifier", keep="first")
    return pl.col(identifier).replace_strict(
        known["identifier"], known[column], default=None, return_dtype=pl.String
    )
