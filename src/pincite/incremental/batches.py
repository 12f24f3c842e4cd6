"""Deal resolved citations into batches, so that a rerun links only the new ones."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from pincite.incremental.ledger import Ledger, even_size
from pincite.store.connection import scratch_connection


def batch_citations(
    citations: Iterable[pl.DataFrame], shards: set[str], folder: Path, size: int, scratch_root: Path
) -> tuple[pl.DataFrame, dict[str, list[str]]]:
    """Bring the batches in `folder` up to date, given CITATIONS frames with a `cited_shard` column.

    Returns the ids of the live citations, and for each batch the shards of the articles that it cites.
    """
    ledger = Ledger(folder, "citation_id")

    def cited_shards(batch: str) -> list[str]:
        return sorted(
            set(pl.read_parquet(ledger.path(batch), columns=["cited_shard"], glob=False)["cited_shard"])
        )

    with TemporaryDirectory(dir=scratch_root) as scratch:
        spool: list[str] = []
        live: set[str] = set()
        for number, frame in enumerate(map(_with_content_tag, citations)):
            live.update(frame["citation_id"])
            spool.append(f"{scratch}/{number}.parquet")
            frame.write_parquet(spool[-1])
        for batch in ledger.spent(live, lambda batch: shards.issuperset(cited_shards(batch))):
            ledger.remove(batch)
        if new := live - ledger.keys():
            _add_batches(ledger, spool, new, size, Path(scratch))
    ids = pl.DataFrame({"citation_id": sorted(live)}, {"citation_id": pl.String})
    return ids, {batch: cited_shards(batch) for batch in sorted(ledger.groups)}


def _with_content_tag(citations: pl.DataFrame) -> pl.DataFrame:
    """A citation whose sentence, analysis or cited article changed is a new citation."""
    tags = [hashlib.sha256(repr(row).encode()).hexdigest()[:12] for row in citations.iter_rows()]
    return citations.with_columns(pl.col("citation_id") + "~" + pl.Series(tags, dtype=pl.String))


def _add_batches(ledger: Ledger, spool: list[str], new: set[str], size: int, scratch: Path) -> None:
    """Citations of one article stay together, so it is embedded once; a batch reads few shards."""
    ordered = scratch / "ordered.parquet"
    with scratch_connection(scratch) as connection:
        connection.execute("CREATE TABLE new AS SELECT unnest(?::VARCHAR[]) AS citation_id", [list(new)])
        connection.read_parquet(spool).filter("citation_id IN (FROM new)").order(
            "cited_shard, cited_article_id, citation_id"
        ).write_parquet(str(ordered), row_group_size=4096)
    rows = pl.scan_parquet(ordered, glob=False)
    counts = rows.select(pl.col("cited_article_id").rle().struct.field("len")).collect()["len"]
    target, start, stop = even_size(len(new), size), 0, 0
    for count in counts:
        stop += count
        if stop - start >= target or stop == len(new):
            ledger.add(rows.slice(start, stop - start).collect())
            start = stop
