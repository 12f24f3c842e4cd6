"""Weights of categorical features. A frame has a column for each feature; null means it does not fire."""

import gzip
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import polars as pl

from pincite.errors import PinciteError

MODEL_FILE = "model.json.gz"

# feature -> value -> weight
Weights = Mapping[str, Mapping[str, float]]


def weigh(features: pl.DataFrame, weights: Weights) -> pl.Series:
    """Each row's sum of weights, added in a fixed order so that it depends on that row alone."""
    total = pl.zeros(features.height, pl.Float64, eager=True)
    for column in features:
        if values := weights.get(column.name):
            total += column.replace_strict(values, default=0.0, return_dtype=pl.Float64)
    return total


def write_model(folder: Path, **parts: Any) -> None:
    """The same parts give the same bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MODEL_FILE).write_bytes(gzip.compress(json.dumps(parts, sort_keys=True).encode(), mtime=0))


def read_model(folder: Path, *parts: str) -> list[Any]:
    path = folder / MODEL_FILE
    try:
        stored = json.loads(gzip.decompress(path.read_bytes()))
        return [stored[part] for part in parts]
    except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError) as error:
        raise PinciteError(f"{path}: cannot read this model ({error}). `pincite train` builds it.") from error
