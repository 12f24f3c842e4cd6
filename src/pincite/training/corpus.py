"""Read a table of the training corpus."""

from collections.abc import Sequence
from pathlib import Path

import polars as pl


def read_corpus(paths: Sequence[str | Path], columns: Sequence[str] | None = None) -> pl.DataFrame:
    rows = pl.scan_parquet([Path(path) for path in paths])
    return (rows.select(columns) if columns else rows).collect()
