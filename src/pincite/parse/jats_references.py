"""Read a JATS reference list."""

import re

from pincite.article import Reference
from pincite.parse.xml import Element, text_of
from pincite.text.identifiers import normal_doi, normal_pmcid, normal_pmid
from pincite.text.markers import SURNAME

XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_CITATIONS = ("element-citation", "mixed-citation", "citation", "nlm-citation")
_FIELDS = ("label", "article-title", "chapter-title", "year", "surname", "pub-id", "object-id", "ext-link")
# Not one in a DOI, a range of pages or a span of years.
_YEAR = re.compile(r"(?<![\w/:–-])(?<!\d\.)(?:1[6-9]|20)\d\d(?![\d/–-])")
_LEADING_NAME = re.compile(SURNAME)
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[,.;:)])")


def year_in(text: str | None) -> int | None:
    match = _YEAR.search(text) if text else None
    return int(match[0]) if match else None


def read_references(parts: list[Element]) -> tuple[list[Reference], dict[str, list[int]]]:
    """The references in these parts of an article, and the positions that each XML id stands for."""
    references: list[Reference] = []
    ids: dict[str, list[int]] = {}
    for ref in (ref for part in parts for ref in part.iter("ref")):
        citations = list(ref.iter(*_CITATIONS))
        for element in (ref, *citations):
            if identifier := element.get("id"):
                ids[identifier] = [len(references)]
        references.append(_read_reference(ref, citations))
    return references, ids


def _read_reference(ref: Element, citations: list[Element]) -> Reference:
    fields: dict[str, str] = {}
    for element in ref.iter(*_FIELDS):
        kind = element.tag
        if kind == "ext-link":
            kind = element.get("ext-link-type", "uri")
            fields.setdefault(kind, element.get(XLINK_HREF) or text_of(element))
            continue
        if kind in ("pub-id", "object-id"):
            kind = element.get("pub-id-type", "")
        if kind not in fields:
            fields[kind] = text_of(element)
    # Alternatives say the same thing twice; other citations in one entry are separate works.
    alternatives = ref.find("citation-alternatives") is not None
    shown = (citations[-1:] if alternatives else citations) or [ref]
    words = " ".join([str(piece) for citation in shown for piece in citation.itertext()])
    text = _SPACE_BEFORE_PUNCTUATION.sub("", " ".join(words.split()))
    leading_name = _LEADING_NAME.match(text)
    return Reference(
        text=text,
        label=fields.get("label") or None,
        title=fields.get("article-title") or fields.get("chapter-title") or None,
        year=year_in(fields.get("year", "")[:4]) or year_in(text),
        first_author=fields.get("surname") or (leading_name[0] if leading_name else None),
        doi=normal_doi(fields.get("doi")) or normal_doi(fields.get("uri")) or normal_doi(text),
        pmid=normal_pmid(fields.get("pmid") or fields.get("pubmed")),
        pmcid=normal_pmcid(fields.get("pmcid") or fields.get("pmc")),
    )
