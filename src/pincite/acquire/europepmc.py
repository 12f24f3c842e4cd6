"""Europe PMC: searches, what cites what, and a second source of full text."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, Literal

from lxml import etree

from pincite.acquire.pmc import parse_reply
from pincite.acquire.service import Service, ServiceError
from pincite.acquire.sources import kind_of, parse_identifier

PAGE_SIZE = 1000
BATCH = 40
_SORT = re.compile(r"\s*\bsort_\w+:y\b", re.I)
_LISTS = {"references": ("referenceList", "reference"), "citations": ("citationList", "citation")}


class RejectedError(ServiceError):
    """Europe PMC refused the query, in a reply that looks like no hits."""


def _search_page(body: bytes) -> dict[str, Any]:
    page = json.loads(body)
    if "errMsg" in page or "errCode" in page:
        raise RejectedError(f"Europe PMC rejected the query: {page.get('errMsg')}", passing=False)
    if "hitCount" not in page:
        raise RejectedError("Europe PMC rejected the query without saying why; check its syntax")
    return {"hits": list(page.get("resultList", {}).get("result", [])), "cursor": page.get("nextCursorMark")}


def _hits(service: Service, query: str, page_size: int = PAGE_SIZE) -> Iterator[dict[str, Any]]:
    cursor = "*"
    while True:
        params = {"query": query, "format": "json", "pageSize": str(page_size), "cursorMark": cursor}
        page = service.get("search", _search_page, params)
        yield from page["hits"]
        # hitCount can exceed the rows there are, so only the cursor says when to stop.
        if not page["hits"] or page["cursor"] in (None, cursor):
            return
        cursor = page["cursor"]


def search(service: Service, query: str, limit: int) -> list[str]:
    """The PMCIDs of the first open-access hits."""
    restricted = f"({_SORT.sub('', query).strip()}) AND OPEN_ACCESS:y{''.join(_SORT.findall(query))}"
    pmcids: dict[str, None] = {}
    for hit in _hits(service, restricted, min(limit, PAGE_SIZE)):
        if pmcid := _field(hit, "pmcid"):
            pmcids[pmcid] = None
        if len(pmcids) == limit:
            break
    return list(pmcids)


def _field(hit: dict[str, Any], name: str) -> str | None:
    return parse_identifier(str(hit.get(name)))


def look_up(service: Service, identifiers: Sequence[str]) -> dict[str, dict[str, str]]:
    """The `pmcid` and `pmid`, where it has them, of each PMID or DOI that Europe PMC knows."""
    terms = [
        f"(EXT_ID:{identifier} AND SRC:MED)"
        if kind_of(identifier) == "pmid"
        else f"DOI:{json.dumps(identifier, ensure_ascii=False)}"
        for identifier in identifiers
    ]
    found: dict[str, dict[str, str]] = {}
    for hit in _hits(service, " OR ".join(terms)):
        known = {name: value for name in ("pmcid", "pmid") if (value := _field(hit, name))}
        for identifier in (_field(hit, "pmid"), _field(hit, "doi")):
            if identifier and identifier in identifiers:
                found[identifier] = known | found.get(identifier, {})
    return found


def neighbours(
    service: Service, identifier: str, direction: Literal["references", "citations"], limit: int
) -> list[str]:
    """The PMIDs and PMCIDs of what an article cites, or of what cites it: `limit` at most."""
    container, item = _LISTS[direction]

    def read(body: bytes) -> tuple[int, list[dict[str, Any]]]:
        page = json.loads(body)
        return int(page["hitCount"]), list(page.get(container, {}).get(item, []))

    source = "MED" if kind_of(identifier) == "pmid" else "PMC"
    found: dict[str, None] = {}
    rows = 0
    for page in count(1):
        params: dict[str, str | int] = {"format": "json", "page": page, "pageSize": PAGE_SIZE}
        total, entries = service.get(f"{source}/{identifier}/{direction}", read, params)
        # Other sources number their preprints and patents in ways that can pass for a PMID.
        indexed = (_field(entry, "id") for entry in entries if entry.get("source") in ("MED", "PMC"))
        found.update(dict.fromkeys(filter(None, indexed)))
        rows += len(entries)
        if not entries or rows >= total or len(found) >= limit:
            break
    return list(found)[:limit]


def full_text(service: Service, pmcid: str) -> bytes | None:
    """None if the article is not open access, which Europe PMC says with a 404 or a 500."""

    def read(body: bytes) -> bytes | None:
        root = parse_reply(body)
        if etree.QName(root).localname == "html":
            raise ValueError("a web page, not an article")
        return body if root.find(".//{*}body") is not None else None

    try:
        return service.get(f"{pmcid}/fullTextXML", read, expected=(404, 500))
    except ServiceError as error:
        if error.status in (404, 500):
            return None
        raise
