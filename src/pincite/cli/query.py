"""`pincite query`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from pincite.cli.options import prepare_output


def query(
    sql: Annotated[str, typer.Argument(help="DuckDB SQL. `SHOW TABLES` lists the tables.")],
    out: Annotated[Path, typer.Option(help="The output folder of a run.")] = Path("results"),
    format: Annotated[
        Literal["table", "csv", "json"], typer.Option(help="json is one array of objects.")
    ] = "table",
) -> None:
    """Query the tables of a run and of a reproduction, read-only."""
    from pincite.store.query import write_query

    prepare_output(format)
    write_query(out, sql, format, sys.stdout)
