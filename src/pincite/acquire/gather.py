"""Everything the user asked for, as one stream of documents."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import polars as pl

from pincite.acquire import sample
from pincite.acquire.document import Document, Skip
from pincite.acquire.identifier_lists import Aliases, aliases
from pincite.acquire.local import read_path
from pincite.acquire.record import Record
from pincite.acquire.settings import AcquireSettings
from pincite.acquire.sources import kind_of, shown, split_sources
from pincite.article import Article
from pincite.errors import PinciteError
from pincite.tables import SKIPPED, table

if TYPE_CHECKING:
    from pincite.acquire.fetcher import Fetcher

Reader = Callable[[str, bytes], list[Article]]

DOWNLOADS = pl.Schema(
    {
        "pmcid": pl.String,
        "version": pl.Int32,  # PMC's; null from Europe PMC
        "sha256": pl.String,
        "is_retracted": pl.Boolean,  # null if the service does not say
        "is_manuscript": pl.Boolean,
        "licence": pl.String,
        "service": pl.String,  # pmc or europepmc
        "via": pl.String,  # source, query, cited, references or citations
    }
)
# The status is fetched, not open access, not found or failed.
LOOKUPS = pl.Schema({"identifier": pl.String, "status": pl.String, "pmcid": pl.String})

_MOST_REFERENCES = 10_000


def gather(settings: AcquireSettings, record: Path, read: Reader) -> "Gathering":
    return Gathering(settings, record, read)


class Gathering:
    """Iterate once: local files, then identifiers, the search, `cited`, and what is followed.

    The tables and `incomplete` are final when the iteration has ended.
    """

    def __init__(self, settings: AcquireSettings, record: Path, read: Reader) -> None:
        self._settings, self._record, self._read = settings, record, read
        self._resources = ExitStack()
        self._skips: list[Skip] = []
        self._downloads: dict[str, dict] = {}
        self._lookups: dict[str, tuple[str, str | None]] = {}
        # For `follow`: the given articles, what they cite, and those that cite without identifiers.
        self._given: dict[Aliases, str] = {}
        self._cited: dict[Aliases, None] = {}
        self._untagged: dict[Aliases, str] = {}
        self.incomplete = False

    @property
    def skipped(self) -> pl.DataFrame:
        return table(map(tuple, dict.fromkeys(self._skips)), SKIPPED)

    @property
    def downloads(self) -> pl.DataFrame:
        rows = ({name: row.get(name) for name in DOWNLOADS} for row in self._downloads.values())
        return table(rows, DOWNLOADS)

    @property
    def lookups(self) -> pl.DataFrame:
        return table(((identifier, *answer) for identifier, answer in self._lookups.items()), LOOKUPS)

    def __iter__(self) -> Iterator[Document]:
        follow = self._settings.follow
        with self._resources:
            for document in self._given_documents():
                if follow:
                    self._note(document)
                yield document
            yield from self._named_documents(self._settings.cited, "cited")
            if "references" in follow:
                listed = self._neighbours(self._untagged, "references", _MOST_REFERENCES)
                yield from self._fetch([*self._cited, *listed], "references")
            if "citations" in follow:
                citing = self._neighbours(self._given, "citations", self._settings.max_citing)
                yield from self._fetch(citing, "citations")

    @cached_property
    def _fetcher(self) -> "Fetcher":
        # A run on local files neither imports nor opens a web client.
        from pincite.acquire.fetcher import Fetcher

        fetcher = Fetcher(self._settings, Record(self._record, refresh=self._settings.refresh))
        return self._resources.enter_context(closing(fetcher))

    def _given_documents(self) -> Iterator[Document]:
        settings = self._settings
        if settings.query is not None and not settings.query.strip():
            raise PinciteError("the query is empty")
        if not settings.is_named:
            yield from sample.sample_documents()
        yield from self._named_documents(settings.sources, "source")
        if settings.query:
            hits = self._fetcher.search(settings.query, settings.limit)
            if not hits:
                self._skips.append(Skip(f'query "{settings.query}"', "matches no open-access article"))
            yield from self._fetch([(pmcid,) for pmcid in hits], "query")

    def _named_documents(self, sources: list[str], via: str) -> Iterator[Document]:
        paths, identifiers = split_sources(sources)
        named: list[Aliases] = [(identifier,) for identifier in identifiers]
        for path in paths:
            for item in read_path(path, self._settings):
                if isinstance(item, Document):
                    yield item
                elif isinstance(item, Skip):
                    self._skips.append(item)
                else:
                    named.append(item)
        yield from self._fetch(named, via)

    def _fetch(self, articles: list[Aliases], via: str) -> Iterator[Document]:
        if not articles:
            return
        results = self._fetcher.fetch(articles)
        self._lookups = {i: (lookup.status, lookup.pmcid) for i, lookup in self._fetcher.lookups.items()}
        for article, lookup in zip(articles, results, strict=True):
            self.incomplete |= lookup.status == "failed"
            if lookup.status == "fetched" and lookup.pmcid:
                if lookup.pmcid not in self._downloads:
                    self._downloads[lookup.pmcid] = self._fetcher.download_details(lookup.pmcid) | {
                        "via": via
                    }
                    yield self._fetcher.document(lookup.pmcid)
            # Half of any bibliography is closed. That is its references' status, not a skipped input.
            elif lookup.status == "failed" or via in ("source", "query", "cited"):
                self._skips.append(Skip(shown(article[0]), lookup.reason))
                # What a closed article cites, and what cites it, is still public.
                if lookup.status == "not open access" and via == "source":
                    own = aliases(*article, lookup.pmid)
                    self._given[own] = self._untagged[own] = shown(article[0])

    def _note(self, document: Document) -> None:
        try:
            articles = self._read(document.name, document.data)
        except Exception:
            return  # parsing meets the same fault, and reports it
        for article in articles:
            download = self._downloads.get(document.source, {})
            own = aliases(
                article.pmcid or download.get("pmcid"), article.pmid or download.get("pmid"), article.doi
            )
            cited = [aliases(entry.pmcid, entry.pmid, entry.doi) for entry in article.references]
            self._cited.update(dict.fromkeys(filter(None, cited)))
            if own:
                self._given[own] = document.source
                if not (cited and all(cited)):
                    self._untagged[own] = document.source
            elif "citations" in self._settings.follow:
                self._skips.append(Skip(f"citations of {document.source}", "it has no PMCID, PMID or DOI"))

    def _neighbours(
        self, articles: dict[Aliases, str], direction: Literal["references", "citations"], limit: int
    ) -> list[Aliases]:
        if not articles:
            return []
        self._fetcher.identify(article[0] for article in articles if kind_of(article[0]) == "doi")
        found: list[str] = []
        for article, source in articles.items():
            # One more than the limit shows that there were more.
            answer = self._fetcher.neighbours(article, direction, limit + 1)
            if isinstance(answer, list):
                found += answer[:limit]
                if len(answer) > limit:
                    reason = f"only the first {limit} were followed (acquire.max_citing)"
                    self._skips.append(Skip(f"{direction} of {source}", reason))
            elif answer.status == "failed" or direction == "citations":
                self.incomplete |= answer.status == "failed"
                self._skips.append(Skip(f"{direction} of {source}", answer.reason))
        return [(identifier,) for identifier in dict.fromkeys(found)]
