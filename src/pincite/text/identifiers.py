"""One spelling for each DOI, PMID and PMCID."""

import re
from urllib.parse import unquote

_DOI = re.compile(r"10\.\d{4,9}/[^\s\"]+")
_PMCID = re.compile(r"(?:pmc)?[\s:]*0*([1-9]\d{0,11})(?:\.\d+)?", re.IGNORECASE)
_PMID = re.compile(r"(?:pmid)?[\s:]*0*([1-9]\d{0,8})", re.IGNORECASE)
_OPENING = {")": "(", "]": "[", ">": "<"}


def normal_doi(text: str | None) -> str | None:
    """The first DOI in the text, in lower case and without the punctuation around it."""
    match = _DOI.search(unquote(text)) if text and "10." in text else None
    if not match:
        return None
    doi = match[0].lower().rstrip(".,;")
    while doi[-1] in _OPENING and doi.count(doi[-1]) > doi.count(_OPENING[doi[-1]]):
        doi = doi[:-1].rstrip(".,;")
    return doi


def normal_pmcid(text: str | None) -> str | None:
    """`PMC123`, from a value known to be a PMCID, with or without its prefix and version."""
    match = _PMCID.fullmatch(text.strip()) if text else None
    return f"PMC{match[1]}" if match else None


def normal_pmid(text: str | None) -> str | None:
    """Bare digits, from a value known to be a PMID."""
    match = _PMID.fullmatch(text.strip()) if text else None
    return match[1] if match else None
