"""What a store was made with."""

import json
import platform
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pincite.datasets import pinned_downloads
from pincite.digests import folder_digest

Fact = tuple[str, str, str]
_LIBRARIES = (
    "pincite", "snakemake", "duckdb", "polars", "lxml", "spacy", "numpy", "scipy", "scikit-learn",
    "sentence-transformers", "onnxruntime", "nltk", "rapidfuzz",
)  # fmt: skip


def provenance(config: Mapping[str, Any], models: Iterable[str], datasets: Iterable[str] = ()) -> list[Fact]:
    settings = {
        f"{group}.{key}" if key else group: value
        for group, values in config.items()
        for key, value in (values.items() if isinstance(values, dict) else [("", values)])
    }
    # A store is passed around; the contact address is for the download services alone.
    settings.pop("acquire.email", None)
    return [
        ("version", "python", platform.python_version()),
        *(("version", library, version(library)) for library in _LIBRARIES),
        *(("config", key, json.dumps(value, ensure_ascii=False)) for key, value in settings.items()),
        *(("model", Path(model).name, folder_digest(Path(model))) for model in models),
        *(("checksum", file.path, file.sha256) for dataset in datasets for file in pinned_downloads(dataset)),
    ]
