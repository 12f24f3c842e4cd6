"""Read a JATS reference list."""

import re

from lxml import etree

from pincite.article import Reference
from pincite.parse.xml import Element, text_of
from pincite.text.identifiers import normal_doi, normal_pmcid, normal_pmid
from pincite.text.markers import SURNAME

XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_CITATIONS = ("element-citation", "mixed-citation", "citation", "nlm-citation")
_FIELDS = ("label", "article-title", "chapter-title", "year", "surname", "pub-id", "object-id", "ext-link")
_WANTED = (*_CITATIONS, *_FIELDS)
# Not one in a DOI, a range of pages or a span of years.
_YEAR = re.compile(r"(?<![\w/:–-])(?<!\d\.)(?:1[6-9]|20)\d\d(?![\d/–-])")
_LEADING_NAME = re.compile(SURNAME)
_TEXTS = etree.XPath("descendant::text()", smart_strings=False)


def year_in(text: str | None) -> int | None:
    match = _YEAR.search(text) if text else None
    return int(match[0]) if match else None


def read_references(parts: list[Element]) -> tuple[list[Reference], dict[str, int]]:
    """The references in these parts of an article, and the position that each XML id stands for."""
    references: list[Reference] = []
    ids: dict[str, int] = {}
    for ref in (ref for part in parts for ref in part.iter("ref")):
        fields, citations = _read_fields(ref)
        for element in (ref, *citations):
            if identifier := element.get("id"):
                ids[identifier] = len(references)
        references.append(_reference(ref, fields, citations))
    return references, ids


def _read_fields(ref: Element) -> tuple[dict[str, str], list[Element]]:
    """The first value of each field, and the citation elements, in one pass."""
    fields: dict[str, str] = {}
    citations = []
    for element in ref.iter(_WANTED):
        kind = element.tag
        if kind in fields:
            continue
        if kind in _CITATIONS:
            citations.append(element)
        elif kind == "ext-link":
            fields.setdefault(
                element.get("ext-link-type", "uri"), element.get(XLINK_HREF) or text_of(element)
            )
        elif kind in ("pub-id", "object-id"):
            fields.setdefault(element.get("pub-id-type", ""), text_of(element))
        else:
            fields[kind] = text_of(element)
    return fields, citations


def _reference(ref: Element, fields: dict[str, str], citations: list[Element]) -> Reference:
    # Alternatives say the same thing twice; other citations in one entry are separate works.
    alternatives = len(citations) > 1 and ref.find("citation-alternatives") is not None
    shown = (citations[-1:] if alternatives else citations) or [ref]
    text = " ".join(" ".join([" ".join(_TEXTS(citation)) for citation in shown]).split())  # type: ignore[arg-type]
    text = text.replace(" ,", ",").replace(" .", ".").replace(" ;", ";").replace(" :", ":").replace(" )", ")")
    return Reference(
        text=text,
        label=fields.get("label") or None,
        title=fields.get("article-title") or fields.get("chapter-title") or None,
        year=year_in(fields.get("year", "")[:4]) or year_in(text),
        first_author=fields.get("surname") or _leading_name(text),
        doi=normal_doi(fields.get("doi")) or normal_doi(fields.get("uri")) or normal_doi(text),
        pmid=normal_pmid(fields.get("pmid") or fields.get("pubmed")),
        pmcid=normal_pmcid(fields.get("pmcid") or fields.get("pmc")),
    )


def _leading_name(text: str) -> str | None:
    match = _LEADING_NAME.match(text)
    return match[0] if match else None
