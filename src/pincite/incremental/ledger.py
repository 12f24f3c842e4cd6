"""An append-only assignment of keyed rows to groups, each group one Parquet file that never changes.

New rows go into new groups, so whatever was computed from the old groups stays valid. A row that is no
longer wanted stays in its group, and is filtered out when the store is loaded.
"""

import hashlib
import math
import shutil
from collections.abc import Callable, Collection
from pathlib import Path

import polars as pl

from pincite.files import replacing


class Ledger:
    def __init__(self, folder: Path, key: str) -> None:
        self._folder = folder
        self._key = key
        self.groups: dict[str, list[str]] = {
            file.stem: pl.read_parquet(file, columns=[key], glob=False)[key].to_list()
            for file in sorted(folder.glob("*.parquet"))
        }

    def path(self, group: str) -> Path:
        return self._folder / f"{group}.parquet"

    def keys(self) -> set[str]:
        return {key for keys in self.groups.values() for key in keys}

    def add(self, rows: pl.DataFrame) -> None:
        keys = rows[self._key].to_list()
        group = hashlib.sha256("\n".join(keys).encode()).hexdigest()[:12]
        with replacing(self.path(group)) as temporary:
            rows.write_parquet(temporary)
        self.groups[group] = keys

    def spent(self, live: Collection[str], usable: Callable[[str], bool] = lambda group: True) -> list[str]:
        """The groups that are no longer worth keeping: unusable, or less than half of them wanted."""
        return [
            group
            for group, keys in self.groups.items()
            if 2 * sum(key in live for key in keys) < len(keys) or not usable(group)
        ]

    def remove(self, group: str) -> None:
        del self.groups[group]
        self.path(group).unlink()


def even_size(count: int, limit: int) -> int:
    """The size that splits `count` items into the fewest groups of at most `limit`, evenly."""
    return math.ceil(count / math.ceil(count / limit)) if count else limit


def sweep(folder: Path, groups: Collection[str]) -> None:
    """Delete what was computed, in `folder/{group}`, from groups that are gone."""
    for computed in folder.glob("*"):
        if computed.name not in groups:
            shutil.rmtree(computed)
