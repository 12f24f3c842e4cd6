"""One feature's values from the last run, so that only new code or new text is computed."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import polars as pl

from pincite.features.fingerprint import fingerprint
from pincite.features.registry import Feature, Matrix
from pincite.features.texts import Pairs
from pincite.files import replacing


def _digest(*content: object) -> bytes:
    return hashlib.sha256(json.dumps(content, default=str).encode()).digest()


def content_keys(pairs: Pairs, columns: Sequence[str]) -> list[bytes]:
    """For each citation, a digest of it and of all its candidates."""
    citations, candidates = (
        [side.texts, *(side.columns[name] for name in columns)]
        for side in (pairs.citations, pairs.candidates)
    )
    article = _digest(columns, candidates).hex()
    return [_digest(article, citation) for citation in zip(*citations, strict=True)]


class FeatureCache:
    """The file `<name>.<fingerprint>.parquet`, with a row of values for each citation's content key."""

    def __init__(self, folder: Path, feature: Feature, models: Path) -> None:
        self.name = feature.name
        self.path = folder / f"{feature.name}.{fingerprint(feature, models)}.parquet"
        self.stored: dict[bytes, Matrix] = {}
        # A missing or damaged file only costs the time to compute it again.
        with suppress(OSError, pl.exceptions.PolarsError):
            frame = pl.read_parquet(self.path, glob=False)
            ends = frame["values"].list.len().cum_sum().to_numpy()
            rows = np.split(frame["values"].explode().to_numpy(), ends)
            self.stored = dict(zip(frame["key"], rows, strict=False))

    def replace(self, rows: dict[bytes, Matrix]) -> None:
        """Keep just these rows, and no other version of the feature, so that the folder stays small."""
        if rows.keys() == self.stored.keys():
            return
        values = pl.Series("values", [pl.Series(row) for row in rows.values()], pl.List(pl.Float32))
        with replacing(self.path) as temporary:
            pl.DataFrame([pl.Series("key", list(rows), pl.Binary), values]).write_parquet(temporary)
        for other in self.path.parent.glob(f"{self.name}.*.parquet"):
            if other != self.path:
                other.unlink(missing_ok=True)
