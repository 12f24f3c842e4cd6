"""The pinned data sets: downloaded at fixed commits and checked by SHA-256."""

import csv
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pooch

from pincite.errors import PinciteError
from pincite.locations import WORKFLOW, cache_folder, mirror_folder

DOWNLOADS = WORKFLOW / "config" / "downloads.tsv"
EVALUATION_DATASETS = (
    "bmc92", "cl-scisumm", "craft", "evidence-inference", "houngbo-linkage", "houngbo-mentions",
    "houngbo-silver", "scidt",
)  # fmt: skip


@dataclass(frozen=True)
class Download:
    path: str
    url: str
    sha256: str


def pinned_downloads(dataset: str) -> list[Download]:
    with DOWNLOADS.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [Download(**row) for row in rows if row["path"].startswith(f"{dataset}/")]


def fetch(download: Download) -> Path:
    """The checked file: from the mirror if it is there, else from the cache or its owner."""
    mirror = mirror_folder()
    if mirror and (mirrored := mirror / download.path).is_file():
        if pooch.file_hash(str(mirrored)) != download.sha256:
            raise PinciteError(f"{mirrored}: its SHA-256 is not the pinned {download.sha256}")
        return mirrored
    target = cache_folder() / "datasets" / download.path
    try:
        return Path(pooch.retrieve(download.url, download.sha256, target.name, target.parent))
    except (OSError, ValueError) as error:
        raise PinciteError(
            f"cannot download {download.url} ({type(error).__name__}). "
            f"Without internet, set PINCITE_MIRROR to a folder that holds {download.path}."
        ) from error


def dataset_files(dataset: str) -> Iterator[Path]:
    return map(fetch, pinned_downloads(dataset))


def copy_dataset(dataset: str, folder: Path) -> None:
    """Put a data set where compute nodes can read it."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in dataset_files(dataset):
        shutil.copyfile(path, folder / path.name)
