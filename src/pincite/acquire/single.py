"""One article, for linking a sentence to it without a whole run."""

from contextlib import closing
from itertools import islice
from pathlib import Path

from pincite.acquire.document import Document, Skip
from pincite.acquire.local import read_path
from pincite.acquire.record import Record
from pincite.acquire.settings import AcquireSettings
from pincite.acquire.sources import shown, split_sources
from pincite.errors import PinciteError
from pincite.locations import cache_folder


def fetch_article(source: str, settings: AcquireSettings) -> tuple[str, bytes]:
    """The name and bytes of the one file or download that `source` stands for."""
    paths, identifiers = split_sources([source])
    if len(paths) + len(identifiers) > 1:
        raise PinciteError(f"{source}: names several articles; give one")
    document = _local(paths[0], settings) if paths else _remote(identifiers[0], settings)
    return document.name, document.data


def _local(path: Path, settings: AcquireSettings) -> Document:
    items = list(islice(read_path(path, settings), 3))
    # PMC's packages and getpapers' folders hold one article as both XML and PDF.
    stems = {item.name.rpartition(".")[0] if isinstance(item, Document) else item for item in items}
    first = min(items, key=lambda item: not (isinstance(item, Document) and item.name.endswith("xml")))
    if len(stems) > 1 or len(items) > 2:
        raise PinciteError(f"{path}: holds several files or identifiers; give one article")
    if isinstance(first, Skip):
        raise PinciteError(f"{first.source}: {first.reason}")
    return first if isinstance(first, Document) else _remote(first[0], settings)


def _remote(identifier: str, settings: AcquireSettings) -> Document:
    from pincite.acquire.fetcher import Fetcher

    record = Record(cache_folder() / "articles" / "linked.jsonl", refresh=settings.refresh)
    with closing(Fetcher(settings, record)) as fetcher:
        (lookup,) = fetcher.fetch([(identifier,)])
        if lookup.status == "fetched" and lookup.pmcid:
            return fetcher.document(lookup.pmcid)
    # This record has no output folder to refresh, so a "no" must not outlive an embargo.
    for key in (f"identifier {identifier}", f"article {lookup.pmcid}"):
        record.put(key, None)
    raise PinciteError(f"{shown(identifier)}: {lookup.reason}")
