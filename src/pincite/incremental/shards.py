"""Pack documents into shards, named by their content."""

import hashlib
import time
from collections.abc import Iterable
from pathlib import Path

import polars as pl

from pincite.acquire.document import Document
from pincite.incremental.ledger import Ledger, even_size
from pincite.jobs import tell
from pincite.tables import table

PACK = pl.Schema({"document": pl.String, "name": pl.String, "data": pl.Binary})
MANIFEST = pl.Schema({"source": pl.String, "document": pl.String})
# Large files make smaller shards, which bounds a job's memory.
_SHARD_BYTES = 40_000_000
_SECONDS_BETWEEN_PROGRESS = 10


def pack_documents(documents: Iterable[Document], folder: Path, size: int) -> tuple[pl.DataFrame, list[str]]:
    """Bring the shards in `folder` up to date. Returns the MANIFEST and the shards' names."""
    ledger = Ledger(folder, "document")
    packed = ledger.keys()
    manifest: list[tuple[str, str]] = []
    waiting: list[tuple[str, str, bytes]] = []

    def flush(count: int) -> None:
        ledger.add(table(waiting[:count], PACK))
        del waiting[:count]

    def enqueue(row: tuple[str, str, bytes]) -> None:
        waiting.append(row)
        if sum(len(data) for *_, data in waiting) > 2 * _SHARD_BYTES:
            flush(max(1, len(waiting) // 2))
        elif len(waiting) == 2 * size:
            flush(size)

    last_told = time.monotonic()
    for document in documents:
        key = hashlib.sha256(document.name.encode(errors="replace") + b"\0" + document.data).hexdigest()[:24]
        manifest.append((document.source, key))
        if key not in packed:
            packed.add(key)
            enqueue((key, document.name, document.data))
        if time.monotonic() - last_told > _SECONDS_BETWEEN_PROGRESS:
            tell(f"{len(manifest):,} files so far")
            last_told = time.monotonic()
    live = {key for _, key in manifest}
    for shard in ledger.spent(live):
        rows = pl.read_parquet(ledger.path(shard), glob=False).rows()
        ledger.remove(shard)
        for row in rows:
            if row[0] in live:
                enqueue(row)
    last = even_size(len(waiting), size)
    while waiting:
        flush(last)
    return table(manifest, MANIFEST), sorted(ledger.groups)
