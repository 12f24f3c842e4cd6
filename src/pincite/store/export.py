"""Write a table of the stores, or a sheet, to a file."""

import codecs
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import duckdb

from pincite.errors import PinciteError
from pincite.store.connection import open_stores, quoted, quoted_name
from pincite.store.sheets import SHEETS, selection
from pincite.text.spreadsheet import FORMULA_START

_OPTIONS = {
    "csv": "FORMAT csv, HEADER",
    "parquet": "FORMAT parquet, COMPRESSION zstd",
    "jsonl": "FORMAT json",
}


def export_table(
    out: Path, name: str, format: str, stream: BinaryIO, article: str | None = None, method: str | None = None
) -> None:
    """Write a table, a view or a sheet. CSV is made safe for a spreadsheet; the others are exact."""
    with open_stores(out) as store, TemporaryDirectory() as scratch:
        store.execute("SET enable_progress_bar = false")
        query = selection(store, name, article, method)
        if format == "csv":
            query = _spreadsheet_safe(store, query)
        file = Path(scratch) / "table"
        try:
            store.execute(f"COPY ({query}) TO {quoted(file)} ({_OPTIONS[format]})")
        except duckdb.Error as error:
            raise PinciteError(f"{out}: cannot export {name}: {error}") from error
        if name in SHEETS and format == "csv":
            stream.write(codecs.BOM_UTF8)  # without it, Excel does not read UTF-8
        with file.open("rb") as written:
            shutil.copyfileobj(written, stream)


def _spreadsheet_safe(store: duckdb.DuckDBPyConnection, query: str) -> str:
    """Guard every text column as `safe_cell` does, and write lists as JSON."""
    columns = []
    for name, kind, *_ in store.execute(f"DESCRIBE {query}").fetchall():
        value = column = quoted_name(name)
        if kind.endswith("]") or kind.startswith(("STRUCT", "MAP")):
            value = f"to_json({column})"
        elif kind.startswith(("VARCHAR", "ENUM")):
            text = f"{column}::VARCHAR"
            value = f"if(regexp_matches({text}, {quoted(FORMULA_START)}), '''' || {text}, {text})"
        columns.append(f"{value} AS {column}")
    return f"SELECT {', '.join(columns)} FROM ({query})"
