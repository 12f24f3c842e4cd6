"""Answer a SQL query as a table, CSV or JSON."""

import csv
import json
import math
import shutil
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, TextIO

import duckdb

from pincite.errors import PinciteError
from pincite.store.connection import open_stores
from pincite.text.spreadsheet import safe_cell

_TABLE_ROWS = 1000


def write_query(out: Path, sql: str, format: str, stream: TextIO) -> None:
    with open_stores(out) as store:
        try:
            if format != "table":
                (_write_csv if format == "csv" else _write_json)(store.execute(sql), stream)
            elif (result := store.sql(sql)) is not None:
                width = shutil.get_terminal_size().columns if stream.isatty() else 100_000
                result.show(max_rows=_TABLE_ROWS, max_width=width, max_col_width=width)
        except duckdb.Error as error:
            raise PinciteError(str(error)) from error


def _names(result: duckdb.DuckDBPyConnection) -> list[str]:
    """A repeated name gets a suffix, so that no value of a JSON object is lost."""
    names = [column[0] for column in result.description or ()]
    return [f"{name}_{n}" if (n := names[:i].count(name)) else name for i, name in enumerate(names)]


def _rows(result: duckdb.DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    while batch := result.fetchmany(10_000):
        yield from batch


def _write_csv(result: duckdb.DuckDBPyConnection, stream: TextIO) -> None:
    def cell(value: Any) -> Any:
        if isinstance(value, list | dict):
            return json.dumps(_plain(value), ensure_ascii=False, default=str)
        return safe_cell(value) if isinstance(value, str) else value

    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(_names(result))
    writer.writerows(map(cell, row) for row in _rows(result))


def _write_json(result: duckdb.DuckDBPyConnection, stream: TextIO) -> None:
    names, separator = _names(result), "["
    for row in _rows(result):
        record = _plain(dict(zip(names, row, strict=True)))
        stream.write(separator + json.dumps(record, ensure_ascii=False, default=str))
        separator = ",\n"
    stream.write("[]\n" if separator == "[" else "]\n")


def _plain(value: Any) -> Any:
    """JSON has neither NaN nor a decimal type."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value
