"""PubMed Central: its open-access bucket and its ID converter."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlsplit

from lxml import etree

from pincite.acquire.article_cache import md5_of
from pincite.acquire.service import Service, ServiceError
from pincite.acquire.sources import kind_of, parse_identifier
from pincite.text.identifiers import normal_pmcid

# The converter takes 200, but that many DOIs make a longer URL than servers accept.
BATCH = {"pmid": 200, "doi": 100}


@dataclass(frozen=True)
class Version:
    number: int
    md5: str | None
    pmid: str | None
    licence: str | None
    is_manuscript: bool
    is_retracted: bool | None


def parse_reply(body: bytes) -> etree._Element:
    return etree.fromstring(body, etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True))


def best_version(bucket: Service, pmcid: str) -> Version | None:
    """The latest version that is not an author manuscript, else the latest; None if not open access."""
    # Without the dot, PMC123 would also list PMC1234.
    numbers = bucket.get("", _version_numbers, {"list-type": 2, "delimiter": "/", "prefix": f"{pmcid}."})
    versions = []
    for number in sorted(numbers, reverse=True):
        if version := describe(bucket, pmcid, number):
            versions.append(version)
            if not version.is_manuscript:
                break
    if not versions:
        return None
    best = min(versions, key=lambda version: version.is_manuscript)
    return replace(best, is_retracted=True) if any(version.is_retracted for version in versions) else best


def describe(bucket: Service, pmcid: str, number: int) -> Version | None:
    """None for a version that has no XML."""

    def read(body: bytes) -> Version | None:
        metadata = json.loads(body)
        if not metadata.get("xml_url"):
            return None
        checksums = parse_qs(urlsplit(metadata["xml_url"]).query).get("md5")
        return Version(
            number,
            checksums[0].lower() if checksums else None,
            parse_identifier(str(metadata.get("pmid"))),
            metadata.get("license_code"),
            bool(metadata.get("is_manuscript")),
            metadata.get("is_retracted"),
        )

    return bucket.get(f"{pmcid}.{number}/{pmcid}.{number}.json", read)


def _version_numbers(body: bytes) -> list[int]:
    listing = parse_reply(body)
    if etree.QName(listing).localname != "ListBucketResult":
        raise ValueError("not a list of versions")
    prefixes = listing.iterfind("{*}CommonPrefixes/{*}Prefix")
    return [int((prefix.text or "").rstrip("/").rpartition(".")[2]) for prefix in prefixes]


def download_xml(bucket: Service, pmcid: str, version: Version) -> bytes:
    def checked(body: bytes) -> bytes:
        if not version.md5:
            parse_reply(body)
        elif md5_of(body) != version.md5:
            raise ValueError("its checksum is not the published one")
        return body

    return bucket.get(f"{pmcid}.{version.number}/{pmcid}.{version.number}.xml", checked)


def convert(converter: Service, identifiers: Sequence[str], email: str | None) -> dict[str, dict[str, str]]:
    """The `pmcid` and `pmid` of those that are in PMC. The identifiers must be of one kind."""
    kind = kind_of(identifiers[0])
    sendable = [identifier for identifier in identifiers if "," not in identifier]
    if not sendable:
        return {}

    def read(body: bytes) -> dict[str, dict[str, str]]:
        found = {}
        for record in json.loads(body)["records"]:
            asked = parse_identifier(str(record.get("requested-id") or record.get(kind)))
            if asked and not record.get("errmsg") and (pmcid := normal_pmcid(record.get("pmcid") or "")):
                pmid = parse_identifier(str(record.get("pmid")))
                found[asked] = {"pmcid": pmcid} | ({"pmid": pmid} if pmid else {})
        return found

    params = {"ids": ",".join(sendable), "idtype": kind, "format": "json", "tool": "pincite"}
    try:
        return converter.get("", read, params | ({"email": email} if email else {}))
    except ServiceError as error:
        # One malformed identifier has the whole batch refused; Europe PMC is asked about misses anyway.
        if error.status == 400:
            return {}
        raise
