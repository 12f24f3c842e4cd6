"""The identifiers in a reference manager's export: RIS, BibTeX, EndNote's tagged text or PubMed's format.

Only the fields that identify a record are read, since its abstract and notes may name other articles.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from pincite.acquire.sources import Kind, kind_of, parse_identifier, tidy

SUFFIXES = {".ris", ".bib", ".bibtex", ".enw", ".nbib"}

_START = re.compile(r"^(?:TY {1,2}- |PMID- |%0 |[ \t]*@(?!comment|string|preamble)\w+\s*[{(])", re.I | re.M)
_FIELDS = (
    re.compile(r"^(?:DO|UR|C2|PMC) *- +(\S+)", re.M),
    re.compile(r"^(?:LID|AID) - (\S+) \[doi\]", re.M),
    re.compile(r"^%[RU2] +(\S+)", re.M),
    re.compile(r"""\b(?:doi|url|pmcid|pmc)\s*=\s*[{"]+\s*([^\s"{}]+(?:\{\\?_\}[^\s"{}]*)*)""", re.I),
)
_PMID = re.compile(r"""(?:^PMID- |\bpmid\s*=\s*[{"]*)\s*(\d+)""", re.I | re.M)
# An accession number is a PMID only in a record that came from PubMed.
_ACCESSION = re.compile(r"^(?:AN {1,2}-|%M) +(\d+)\s*$", re.M)
_FROM_PUBMED = re.compile(r"^(?:D[BP] {1,2}-|%[~W]) +(?:PubMed|MEDLINE|NLM)\b", re.I | re.M)


def is_export(text: str) -> bool:
    """An article may end with its own BibTeX entry, but does not start with one."""
    first = _START.search(text)
    return first is not None and not re.search(r"^\s*[^%@\s]", tidy(text[: first.start()]), re.M)


def records(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each record's first line, and its first identifier of each kind."""
    text = "\n".join(tidy(text).splitlines())
    line, counted = 1, 0
    for start, stop in pairwise([*(match.start() for match in _START.finditer(text)), len(text)]):
        line, counted = line + text.count("\n", counted, start), start
        yield line, _identifiers(text[start:stop])


def _identifiers(record: str) -> list[str]:
    values = [re.sub(r"[\\{}]", "", value) for field in _FIELDS for value in field.findall(record)]
    # A DOI's own field outranks an address that holds one, and a bare number in these fields is no PMID.
    values = sorted((value for value in values if not value.isdigit()), key=lambda value: "://" in value)
    pmids = _PMID.findall(record) or (_ACCESSION.findall(record) if _FROM_PUBMED.search(record) else [])
    found: dict[Kind, str] = {}
    for identifier in filter(None, map(parse_identifier, [*pmids, *values])):
        found.setdefault(kind_of(identifier), identifier)
    return list(found.values())
