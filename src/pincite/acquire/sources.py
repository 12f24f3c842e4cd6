"""Tell paths from identifiers, and read identifiers as people paste them."""

import glob
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

from pincite.errors import PinciteError
from pincite.text.identifiers import normal_doi, normal_pmcid, normal_pmid

Kind = Literal["pmcid", "pmid", "doi"]

_URL = re.compile(r"https?://|(?:[\w-]+\.)+(?:org|gov|com)/", re.I)
_PMCID = re.compile(r"(?:pmcid\s*+[:=]?\s*(?:pmc)?|pmc\s*+:?\s*(?:pmc)?)(\d{1,9})(?:\.\d+)?", re.I)
_PMID = re.compile(r"(?:(?:pmid|pubmed(?:\s*id)?|med)\s*+[:=]?\s*)?(\d{1,9})", re.I)
_DOI = re.compile(r"(?:doi\s*+[:=]?\s*)?(10\.\d{4,9}/\S+)", re.I)
_PMCID_IN_URL = re.compile(r"(?:nih\.gov|europepmc\.org)/(?:.*?[/=])?pmc/?(?:articles/)?(\d{1,9})\b", re.I)
_PMID_IN_URL = re.compile(
    r"(?:pubmed\.ncbi\.nlm\.nih\.gov|pubmed\.gov|nih\.gov/pubmed|europepmc\.org/\w+/med)/(\d{1,9})\b", re.I
)
_DOI_IN_URL = re.compile(r"[/=](10\.\d{4,9}/[^?&#\s]+)")
# What publishers put after the DOI in an article's address.
_VIEW = re.compile(r"(?:/(?:full|abstract|pdf|epdf|html|meta)|(?:\.full)?\.pdf|\.full)?/?$", re.I)
_PREPRINT_VERSION = re.compile(r"(?<=\d)v\d+$")
_WRAPPING = " \t\r\n\"'“”‘’,;."


def kind_of(identifier: str) -> Kind:
    """The kind of an identifier in normal form."""
    return "pmcid" if identifier.startswith("PMC") else "pmid" if identifier.isdigit() else "doi"


def shown(identifier: str) -> str:
    """For a message, where a bare number would say nothing."""
    return f"PMID {identifier}" if identifier.isdigit() else identifier


def tidy(text: str) -> str:
    """Without the invisible characters and odd spaces that copying from a web page brings along."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")


def parse_identifier(text: str) -> str | None:
    """The normal form of a PMCID, PMID or DOI, bare, prefixed or as a URL; None for anything else."""
    text = tidy(text).strip(_WRAPPING)
    if text[:1] + text[-1:] in ("<>", "()", "[]", "{}"):
        text = text[1:-1].strip(_WRAPPING)
    if _URL.match(text):
        return None if " " in text else _in_url(unquote(text))
    if match := _PMCID.fullmatch(text):
        return normal_pmcid(f"PMC{match[1]}")
    if match := _PMID.fullmatch(text):
        return normal_pmid(match[1])
    if match := _DOI.fullmatch(text):
        return normal_doi(match[1])
    return None


def _in_url(url: str) -> str | None:
    if match := _PMCID_IN_URL.search(url):
        return normal_pmcid(f"PMC{match[1]}")
    if match := _PMID_IN_URL.search(url):
        return normal_pmid(match[1])
    if not (match := _DOI_IN_URL.search(url)):
        return None
    if "doi.org/" in url.lower():
        return normal_doi(match[1].rstrip("/"))
    doi = _VIEW.sub("", match[1], count=1)
    return normal_doi(_PREPRINT_VERSION.sub("", doi) if "rxiv.org/" in url else doi)


def identifiers_in(source: str) -> list[str]:
    """The identifiers of a source that holds nothing else, such as "PMC1, PMC2"."""
    # A DOI may hold a comma or a semicolon itself, so split only where another identifier starts.
    pieces = re.split(r"[,;]\s*+(?=pm|doi|http|10\.\d{4}|\d+(?:[,;\s]|$))|\n\s*", source.strip(), flags=re.I)
    for candidate in (pieces, [source], source.split()):
        found = [identifier for piece in candidate if (identifier := parse_identifier(piece))]
        if len(found) == len(candidate):
            return found
    return []


def absolute_sources(sources: Iterable[str], base: Path) -> list[str]:
    """Anchor paths at `base`. An existing path wins over an identifier that is spelt the same."""
    return [_absolute(source, base) for source in sources]


def _absolute(source: str, base: Path) -> str:
    if not source.strip():
        raise PinciteError("a source is empty; name a file, a folder, a PMCID, a PMID or a DOI")
    path = base.absolute() / _expanded(source)
    if not _exists(path) and (identifiers_in(source) or _URL.match(source)):
        return source
    return str(path)


def _expanded(source: str) -> Path:
    try:
        return Path(source).expanduser()
    except RuntimeError:  # "~name" of no user
        return Path(source)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except (OSError, ValueError):  # too long or odd to be a path
        return False


def split_sources(sources: Iterable[str]) -> tuple[list[Path], list[str]]:
    """The existing paths and the identifiers, each once, in the order given."""
    paths: list[Path] = []
    identifiers: list[str] = []
    for source in sources:
        path = _expanded(source)
        if source.strip() and _exists(path):
            paths.append(path)
        elif found := identifiers_in(source):
            identifiers += found
        elif _URL.match(source):
            raise PinciteError(
                f"{source}: no PMCID, PMID or DOI in this address. Give one, or download the file."
            )
        elif matches := sorted(glob.glob(str(path), recursive=True)):  # noqa: PTH207
            paths += map(Path, matches)
        else:
            raise PinciteError(f"{path.absolute()}: no such file or folder, and not a PMCID, PMID or DOI")
    return list(dict.fromkeys(paths)), list(dict.fromkeys(identifiers))
