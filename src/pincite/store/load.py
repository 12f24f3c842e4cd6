"""Build a store beside the old one, and swap it in."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
from duckdb import DuckDBPyConnection

from pincite.resolve.corpus import require_articles
from pincite.store.connection import FORMAT_VERSION, scratch_connection
from pincite.store.provenance import Fact
from pincite.store.staging import keep_sample, stage_views
from pincite.tables import CITATIONS, SKIPPED, table

Files = Mapping[str, Sequence[str]]
_SCHEMA = Path(__file__).with_name("schema.sql")


def load_store(
    files: Files, empty: Mapping[str, pl.Schema], provenance: Sequence[Fact], store: Path, scratch: Path
) -> None:
    """Load the stages' files. `empty` has the schemas of the tables that may have no file."""
    with _new_store(store, provenance, scratch) as (connection, folder):
        stage_views(connection, _with_empty(files, empty, folder))
        connection.execute(_SCHEMA.read_text(encoding="utf-8"))
        require_articles(
            len(connection.table("articles")), table(connection.table("skipped").fetchall(), SKIPPED)
        )


def load_reproduction(files: Sequence[str], provenance: Sequence[Fact], store: Path, scratch: Path) -> None:
    """Each file goes into the table that its name gives."""
    with _new_store(store, provenance, scratch) as (connection, _):
        for name in sorted({Path(file).stem for file in files}):
            connection.read_parquet(sorted(file for file in files if Path(file).stem == name)).create(name)


def export_stage(files: Files, name: str, target: Path, scratch: Path, articles: int) -> None:
    """One stage's live rows for at most this many articles, in an order that no sharding changes."""
    with TemporaryDirectory(dir=scratch) as folder, scratch_connection(Path(folder)) as connection:
        # A corpus whose articles do not cite each other has no batch of citations.
        empty = {name: CITATIONS} if name == "citations" else {}
        stage_views(connection, _with_empty(files, empty, Path(folder)))
        keep_sample(connection, articles)
        rows = connection.table(f"stage_{name}")
        if name == "citations":
            rows = rows.filter("cited_article_id IN (SELECT article_id FROM stage_articles)")
        keys = [
            key for key in ("citation_id", "article_id", "position", "sentence_id") if key in rows.columns
        ]
        rest = [f'"{key}"' for key in ("extractor", "start", "stop") if key in rows.columns]
        rows.order(", ".join(keys + rest)).write_parquet(
            str(target), compression="zstd", row_group_size=20_000
        )


def _with_empty(files: Files, empty: Mapping[str, pl.Schema], folder: Path) -> Files:
    filled = dict(files)
    for name, schema in empty.items():
        if not filled.get(name):
            filled[name] = [str(folder / f"{name}.parquet")]
            schema.to_frame().write_parquet(filled[name][0])
    return filled


@contextmanager
def _new_store(
    store: Path, provenance: Sequence[Fact], scratch: Path
) -> Iterator[tuple[DuckDBPyConnection, Path]]:
    with TemporaryDirectory(dir=scratch) as name:
        folder = Path(name)
        with scratch_connection(folder, folder / store.name) as connection:
            connection.execute("CREATE TABLE provenance (kind VARCHAR, name VARCHAR, value VARCHAR)")
            facts = [("format", "version", str(FORMAT_VERSION)), *provenance]
            connection.execute(
                "INSERT INTO provenance SELECT unnest(?), unnest(?), unnest(?)",
                list(map(list, zip(*facts, strict=True))),
            )
            yield connection, folder
            # Closing would checkpoint too, but would not report a full disk.
            connection.execute("CHECKPOINT")
        (folder / store.name).replace(store)
