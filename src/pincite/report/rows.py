"""Rows of a query, with their columns as attributes."""

from collections import namedtuple
from collections.abc import Iterator
from typing import Any

from duckdb import DuckDBPyConnection

# A named tuple whose fields are the columns of the query that made it.
Row = Any


def stream(connection: DuckDBPyConnection, query: str) -> Iterator[Row]:
    """Yield a query's rows a batch at a time. The connection is busy until the last is read."""
    connection.execute(query)
    row_type = namedtuple("Row", [column[0] for column in connection.description])  # type: ignore[misc]
    while batch := connection.fetchmany(2048):
        yield from map(row_type._make, batch)


def fetch(connection: DuckDBPyConnection, query: str) -> list[Row]:
    return list(stream(connection, query))
