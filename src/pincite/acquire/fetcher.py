"""From identifiers to cached XML, asking the services only what the record cannot answer."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any, Literal

from pincite.acquire import article_cache, europepmc, pmc
from pincite.acquire.document import Document
from pincite.acquire.identifier_lists import Aliases
from pincite.acquire.record import Record
from pincite.acquire.service import Service, ServiceError, UnreachableError, open_client
from pincite.acquire.settings import AcquireSettings
from pincite.acquire.sources import kind_of
from pincite.errors import PinciteError
from pincite.jobs import tell

Status = Literal["fetched", "not open access", "not found", "failed"]

_THREADS = 6
_REASONS = {
    "not open access": "not open access: neither PubMed Central nor Europe PMC gives out its full text",
    "not found": "not found in PubMed Central or Europe PMC",
}


@dataclass(frozen=True)
class Lookup:
    status: Status
    pmcid: str | None = None
    pmid: str | None = None
    error: str | None = None

    @property
    def reason(self) -> str:
        return _REASONS.get(self.status) or f"the download failed: {self.error}"


def _batches(items: Sequence[str], size: int) -> list[Sequence[str]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


class Fetcher:
    def __init__(self, settings: AcquireSettings, record: Record) -> None:
        self._settings, self._record = settings, record
        self._client = open_client(settings)
        self._bucket = Service(self._client, settings.pmc_url, settings.pmc_rate, settings)
        self._converter = Service(self._client, settings.idconv_url, settings.idconv_rate, settings)
        self._europepmc = Service(self._client, settings.europepmc_url, settings.europepmc_rate, settings)
        self._had_record = bool(record)
        self._errors: dict[str, str] = {}
        self.lookups: dict[str, Lookup] = {}

    def close(self) -> None:
        self._client.close()

    def search(self, query: str, limit: int) -> list[str]:
        key = f"search {limit} {query}"
        if self._record.get(key) is None:
            try:
                self._record.put(key, europepmc.search(self._europepmc, query, limit))
            except ServiceError as error:
                raise PinciteError(f'cannot search for "{query}": {error}') from error
        return self._record.get(key)

    def neighbours(
        self, article: Aliases, direction: Literal["references", "citations"], limit: int
    ) -> list[str] | Lookup:
        """What an identified article cites or is cited by, or else why that is not known."""
        known = [self._identity(identifier) for identifier in article]
        asked = next((entry[kind] for kind in ("pmid", "pmcid") for entry in known if entry.get(kind)), None)
        if asked is None:
            error = next(filter(None, (self._errors.get(f"identifier {i}") for i in article)), None)
            return Lookup("failed" if error else "not found", error=error)
        key = f"{direction} {limit} {asked}"
        found = self._answer(key, lambda: europepmc.neighbours(self._europepmc, asked, direction, limit))
        return Lookup("failed", error=self._errors[key]) if found is None else found

    def fetch(self, articles: Sequence[Aliases]) -> list[Lookup]:
        """Download each article by the first of its identifiers that the services know."""
        results = [Lookup("not found")] * len(articles)
        for turn in range(max(map(len, articles), default=0)):
            waiting = {
                index: article[turn]
                for index, article in enumerate(articles)
                if turn < len(article) and results[index].status == "not found"
            }
            self._look_up([i for i in dict.fromkeys(waiting.values()) if i not in self.lookups])
            for index, identifier in waiting.items():
                results[index] = self.lookups[identifier]
        return results

    def download_details(self, pmcid: str) -> dict[str, Any]:
        return {"pmcid": pmcid, **self._record.get(f"article {pmcid}")}

    def document(self, pmcid: str) -> Document:
        data = self._cached(self.download_details(pmcid))
        if data is None:
            raise PinciteError(f"{pmcid} vanished from the download cache during the run; run again")
        return Document(pmcid, f"{pmcid}.xml", data)

    def identify(self, identifiers: Iterable[str]) -> None:
        """Record the PMCID and PMID of PMIDs and DOIs.

        The converter knows only PMC, so Europe PMC tells a closed article from a mistaken identifier.
        """
        new = [i for i in dict.fromkeys(identifiers) if self._record.get(f"identifier {i}") is None]
        for kind, size in pmc.BATCH.items():
            for batch in _batches([i for i in new if kind_of(i) == kind], size):
                try:
                    converted = pmc.convert(self._converter, batch, self._settings.email)
                except ServiceError as error:
                    self._fail([f"identifier {i}" for i in batch], error)
                    continue
                for identifier in (i for i in batch if i in converted):
                    self._record.put(f"identifier {identifier}", converted[identifier] | {"known": True})
                for misses in _batches([i for i in batch if i not in converted], europepmc.BATCH):
                    self._identify_in_europepmc(misses)

    def _identify_in_europepmc(self, identifiers: Sequence[str]) -> None:
        try:
            found = europepmc.look_up(self._europepmc, identifiers)
        except ServiceError as error:
            if isinstance(error, europepmc.RejectedError) and len(identifiers) > 1:
                # One garbled DOI must not take the rest of its batch with it.
                for half in _batches(identifiers, (len(identifiers) + 1) // 2):
                    self._identify_in_europepmc(half)
            else:
                self._fail([f"identifier {i}" for i in identifiers], error)
            return
        for identifier in identifiers:
            self._record.put(
                f"identifier {identifier}", found.get(identifier, {}) | {"known": identifier in found}
            )

    def _identity(self, identifier: str) -> dict[str, Any]:
        return {kind_of(identifier): identifier} | (self._record.get(f"identifier {identifier}") or {})

    def _look_up(self, identifiers: list[str]) -> None:
        self.identify(identifiers)
        pmcids = [pmcid for i in identifiers if (pmcid := self._identity(i).get("pmcid"))]
        articles = self._download_all(list(dict.fromkeys(pmcids)))
        for identifier in identifiers:
            identity = self._identity(identifier)
            if pmcid := identity.get("pmcid"):
                lookup = articles[pmcid]
            elif "known" in identity:
                lookup = Lookup("not open access" if identity["known"] else "not found")
            else:
                lookup = Lookup("failed", error=self._errors[f"identifier {identifier}"])
            self.lookups[identifier] = replace(lookup, pmid=identity.get("pmid") or lookup.pmid)

    def _download_all(self, pmcids: list[str]) -> dict[str, Lookup]:
        results = {}
        pool = ThreadPoolExecutor(_THREADS)
        try:
            for done, (pmcid, lookup) in enumerate(
                zip(pmcids, pool.map(self._article, pmcids), strict=True), 1
            ):
                results[pmcid] = lookup
                if done % 50 == 0 and self._bucket.answered:
                    tell(f"looked for {done} of {len(pmcids)} articles in PubMed Central")
        finally:
            pool.shutdown(cancel_futures=True)
        return results

    def _article(self, pmcid: str) -> Lookup:
        key = f"article {pmcid}"
        entry = self._record.get(key)
        try:
            if entry is None:
                entry = self._download(pmcid, pmc.best_version(self._bucket, pmcid))
            elif entry["open"] and self._cached(entry) is None:
                entry = self._restore(pmcid, entry)
        except ServiceError as error:
            # A recorded article stays recorded: the next run must ask for that same version.
            self._fail([key], error, withdraw=entry is None)
            return Lookup("failed", pmcid, error=str(error))
        self._record.put(key, entry)
        return Lookup("fetched" if entry["open"] else "not open access", pmcid, entry.get("pmid"))

    def _download(self, pmcid: str, version: pmc.Version | None) -> dict[str, Any]:
        details: dict[str, Any]
        if version:
            data = article_cache.load(version.md5) or pmc.download_xml(self._bucket, pmcid, version)
            details = {
                "service": "pmc",
                "version": version.number,
                "pmid": version.pmid,
                "licence": version.licence,
                "is_manuscript": version.is_manuscript,
                "is_retracted": version.is_retracted,
            }
        elif text := europepmc.full_text(self._europepmc, pmcid):
            data, details = text, {"service": "europepmc"}
        else:
            return {"open": False}
        article_cache.store(data)
        digests = {"md5": article_cache.md5_of(data), "sha256": hashlib.sha256(data).hexdigest()}
        return {"open": True} | details | digests

    def _restore(self, pmcid: str, entry: dict[str, Any]) -> dict[str, Any]:
        """Download the recorded version again after the cache has lost it."""
        version = None
        if entry["service"] == "pmc":
            version = pmc.describe(self._bucket, pmcid, entry["version"])
        restored = self._download(pmcid, version)
        if restored.get("sha256") != entry["sha256"]:
            raise ServiceError(
                "the recorded copy is no longer in the cache and the service's copy has changed since; "
                "pass --refresh to take the new one",
                passing=False,
            )
        return entry

    @staticmethod
    def _cached(entry: dict[str, Any]) -> bytes | None:
        data = article_cache.load(entry["md5"])
        return data if data and hashlib.sha256(data).hexdigest() == entry["sha256"] else None

    def _answer(self, key: str, ask: Callable[[], Any]) -> Any:
        if self._record.get(key) is None:
            try:
                self._record.put(key, ask())
            except ServiceError as error:
                self._fail([key], error)
        return self._record.get(key)

    def _fail(self, keys: list[str], error: ServiceError, *, withdraw: bool = True) -> None:
        """Note a failure for this run only, so that the next one tries again."""
        services = (self._bucket, self._converter, self._europepmc)
        if isinstance(error, UnreachableError) and not any(service.answered for service in services):
            # With no network, only a corpus that is on record is worth going on with.
            if not self._had_record:
                raise PinciteError(str(error)) from error
            withdraw = False
        for key in keys:
            self._errors[key] = str(error)
            if withdraw:  # or a failed refresh would leave the old answer standing for good
                self._record.put(key, None)
