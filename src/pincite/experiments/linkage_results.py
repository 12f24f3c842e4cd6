"""Set the results of Houngbo's chapters 8 and 9 beside the published figures."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import polars as pl

from pincite.tables import METRICS, table

Row = dict[str, Any]
PUBLISHED = Path(__file__).with_name("linkage_published.tsv")
# A little under the standard error of a mean over 22 papers.
TOLERANCE = 0.04

ALL = "all sentences"
# The thesis filters only the sentences rated 0, which takes the ratings themselves.
ORACLE = "Method sentences (oracle)"
FILTERED = "Method sentences (filtered)"
RETRAINED = "The Method classifier is retrained on substitute data, so it keeps other sentences."
_METHOD = pl.col("thesis_role").eq_missing("method")
CANDIDATE_SETS = {ALL: pl.col("rating") >= 0, ORACLE: _METHOD | (pl.col("rating") > 0), FILTERED: _METHOD}


def cell(number: str | None, system: str, setting: str, metric: str, /, **values: float) -> Row:
    """A row of `metrics` for the thesis's table of that number, or for no table."""
    thesis_table = number and f"houngbo-{number}"
    figures = {name: float(value) for name, value in values.items()}
    return {"thesis_table": thesis_table, "system": system, "setting": setting, "metric": metric, **figures}


def with_published(rows: Iterable[Mapping[str, Any]]) -> pl.DataFrame:
    ours = table(({**row, "dataset": "houngbo-linkage"} for row in rows), METRICS).drop("published")
    published = pl.read_csv(PUBLISHED.read_bytes(), separator="\t")
    keys = ["thesis_table", "system", "setting", "metric"]
    return ours.join(published, on=keys, how="left", maintain_order="left").select(METRICS.names())


def compared(metrics: pl.DataFrame, number: str, metric: str) -> pl.DataFrame:
    """One table's rows of one metric that have a published figure, with their `gap` from it."""
    rows = metrics.filter(thesis_table=f"houngbo-{number}", metric=metric).drop_nulls("published")
    return rows.with_columns(gap=pl.col("value") - pl.col("published"))


def closeness(rows: pl.DataFrame, what: str) -> str:
    """A sentence on how many of the `compared` rows are near the thesis's."""
    close = (rows["gap"].abs() <= TOLERANCE).sum()
    covered = rows.filter(pl.col("published").is_between("low", "high"))
    return (
        f"{close} of {len(rows)} {what} are within {TOLERANCE} of the published ones, "
        f"and our 95% intervals cover {len(covered)}."
    )
