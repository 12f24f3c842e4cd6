"""Open the stores for reading, and DuckDB for work."""

import os
from pathlib import Path

import duckdb

from pincite.errors import PinciteError

FORMAT_VERSION = 1
STORES = {"pincite": "pincite.duckdb", "reproduction": "reproduction.duckdb"}


def quoted(text: object) -> str:
    """A SQL string, for the few statements that take no parameters."""
    return "'" + str(text).replace("'", "''") + "'"


def quoted_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def open_stores(out: Path) -> duckdb.DuckDBPyConnection:
    """A read-only connection that sees the tables of both stores by their plain names."""
    present = {name: out / file for name, file in STORES.items() if (out / file).is_file()}
    if not present:
        raise PinciteError(f"{out}: no store here. Make one with `pincite run --out {out}`.")
    connection = duckdb.connect()
    for name, path in present.items():
        try:
            connection.execute(f"ATTACH {quoted(path)} AS {name} (READ_ONLY)")
            found = connection.execute(
                f"SELECT value FROM {name}.provenance WHERE kind = 'format'"
            ).fetchall()
        except duckdb.Error as error:
            raise PinciteError(f"{path}: cannot open it as a pincite store: {error}") from error
        if found != [(str(FORMAT_VERSION),)]:
            raise PinciteError(
                f"{path}: written by a newer pincite than this, which reads format {FORMAT_VERSION}"
            )
    connection.execute(f"SET search_path = {quoted(','.join(f'{name}.main' for name in present))}")
    return connection


def scratch_connection(scratch: Path, database: Path | str = ":memory:") -> duckdb.DuckDBPyConnection:
    """A connection that keeps to the job's threads, and spills to `scratch` rather than grow."""
    threads = os.environ.get("OMP_NUM_THREADS", "1")
    connection = duckdb.connect(
        database, config={"threads": threads, "memory_limit": "2GB", "temp_directory": str(scratch / "spill")}
    )
    connection.execute("SET enable_progress_bar = false")
    return connection
