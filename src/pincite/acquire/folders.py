"""Find the article files in a folder among whatever else it holds."""

import os
from collections.abc import Iterator
from pathlib import Path

from pincite.acquire.document import Skip
from pincite.acquire.file_names import is_hidden, is_wanted
from pincite.errors import PinciteError

_OUTPUT_SIGNS = ("pincite.duckdb", "reproduction.duckdb", "work/lock")
_OUTPUT_FOLDERS = {"work", "logs", "report", "reproduction", "models", "benchmarks"}


def article_files(path: Path) -> list[Path | Skip]:
    if not path.is_dir():
        return [path]
    found = list(_files_in(path))
    if not any(isinstance(item, Path) for item in found):
        cause = found[0].reason if found and isinstance(found[0], Skip) else "holds no articles"
        raise PinciteError(
            f"{path}: this folder {cause}. Looked for .xml, .nxml, .pdf and .txt files and archives of them; "
            "a CSV file of identifiers must be named itself."
        )
    return found


def _files_in(folder: Path) -> Iterator[Path | Skip]:
    """In order of name. Links are followed, each folder once, so that a loop ends."""
    seen = set()
    waiting = [folder]
    while waiting:
        current = waiting.pop()
        try:
            status = current.stat()
            if (status.st_dev, status.st_ino) in seen:
                continue
            seen.add((status.st_dev, status.st_ino))
            names = {path.name for path in current.iterdir()}
        except OSError as error:
            yield Skip(str(current), f"cannot be read ({error.strerror})")
            continue
        if "pyvenv.cfg" in names:
            continue
        # Only pincite's own part of an output folder: users keep their articles beside it.
        if "work" in names and any(os.path.exists(current / sign) for sign in _OUTPUT_SIGNS):  # noqa: PTH110
            names -= _OUTPUT_FOLDERS
        paths = [current / name for name in sorted(names) if not is_hidden(name)]
        # os.path answers False where pathlib raises, as for an entry that may not be looked at.
        folders = {path for path in paths if os.path.isdir(path)}  # noqa: PTH112
        yield from (path for path in paths if path not in folders and _is_article_file(path))
        waiting += sorted(folders, reverse=True)


def _is_article_file(path: Path) -> bool:
    if is_wanted(path.name):
        return True
    # Download tools leave no suffix, or the tail of a DOI or an arXiv number in its place.
    if path.suffix and not path.suffix[1].isdigit():
        return False
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(32).lstrip().startswith((b"%PDF-", b"<?xml", b"<!DOCTYPE article", b"<article"))
    except OSError:
        return False
