"""`pincite export`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from pincite.errors import PinciteError
from pincite.files import replacing

_FORMATS = {".csv": "csv", ".parquet": "parquet", ".jsonl": "jsonl", ".ndjson": "jsonl"}


def export(
    table: Annotated[
        str, typer.Argument(help="A table or view, or a sheet: citation-check or method-sentences.")
    ],
    out: Annotated[Path, typer.Option(help="The output folder of a run.")] = Path("results"),
    to: Annotated[Path | None, typer.Option(help="The file to write. Default: standard output.")] = None,
    format: Annotated[
        Literal["csv", "parquet", "jsonl"] | None,
        typer.Option(help="Default: what the file's ending says, or csv on standard output."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    article: Annotated[
        str | None, typer.Option(help="Only this article's rows: its PMCID, PMID, DOI or file name.")
    ] = None,
    method: Annotated[str | None, typer.Option(help="Only the methods whose name has these words.")] = None,
) -> None:
    """Write a table, or a sheet of citations or methods, as CSV, Parquet or JSON Lines."""
    from pincite.store.export import export_table

    if to is None:
        if format == "parquet" and sys.stdout.isatty():
            raise PinciteError("Parquet is not text. Name a file with --to.")
        export_table(out, table, format or "csv", sys.stdout.buffer, article, method)
        return
    chosen = format or _FORMATS.get(to.suffix.lower())
    if chosen is None:
        raise PinciteError(f"{to}: end the name in .csv, .parquet or .jsonl, or give --format.")
    if to.exists() and (not to.is_file() or to.suffix == ".duckdb"):
        raise PinciteError(f"{to}: not a file that an export may replace.")
    # A sheet may hold someone's notes by now.
    if to.exists() and not force:
        raise PinciteError(f"{to}: already exists. Add --force to replace it.")
    with replacing(to) as temporary, temporary.open("wb") as stream:
        export_table(out, table, chosen, stream, article, method)
