"""Citation markers in plain text: "[3-5]", "(Smith et al., 2004)" and "Smith et al. (2004)"."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

# Spans, or the structs of a `markers` column.
Markers = Iterable[Mapping[str, Any] | tuple[int, int]]

DASHES = "\\-‐‑‒–—−"
YEAR = r"(?:1[89]|20)\d\d[a-z]?\b"
SURNAME = r"[A-ZÀ-ÖØ-ÞĀ-Ž][^\W\d_]*(?:['’\-][^\W\d_]+)?"
_NAME = rf"(?:(?:van|von|de|der|den|del|da|di|la|le|Van|De|Le) ){{0,2}}{SURNAME}"
_MONTH = r"(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber"
_AUTHORS = rf"(?!(?:{_MONTH})\b){_NAME}(?:(?:, {_NAME}){{0,4}},? (?:and|&) {_NAME}|,? et\.? ?al\.?)?"
_YEARS = rf"{YEAR}(?:[,;] ?(?:{YEAR}|[b-f]\b))*"
_WORK = rf"{_AUTHORS},? ?{_YEARS}"
_LABEL = r"[1-9]\d{0,2}"

NUMERIC_MARKER = re.compile(rf"\[ ?{_LABEL}(?: ?[,;{DASHES}] ?{_LABEL})* ?\]")
_MARKER = re.compile(
    # The lookahead spares the alternatives most of the text.
    r"(?=[(\[A-ZÀ-ÖØ-ÞĀ-Ž]|\b[vdl][aeio])"
    rf"(?:{NUMERIC_MARKER.pattern}"
    rf"|[(\[] ?(?:(?:e\.g\.|see|see also|reviewed in|cf\.),? )?{_WORK}(?: ?[;,] ?(?:and )?{_WORK})* ?[)\]]"
    rf"|\b{_AUTHORS},? ?[(\[]{_YEARS}[)\]]"
    rf"|\b{_NAME} et al\.?,? ?{_YEARS})"
)
_MAY_CITE = re.compile(r"\[|(?:1[89]|20)\d\d")
_LEFT_OVER = re.compile(r"[(\[][\s,;]*[)\]]")
_LOOSE_PUNCTUATION = re.compile(r" +(?=[,.;:)\]](?!\d))")


def find_markers(text: str) -> list[tuple[int, int]]:
    """The character spans of whatever looks like a citation marker."""
    return [match.span() for match in _MARKER.finditer(text)] if _MAY_CITE.search(text) else []


def marker_spans(markers: Markers) -> list[tuple[int, int]]:
    return sorted((m["start"], m["stop"]) if isinstance(m, Mapping) else m for m in markers)


def without_markers(text: str, markers: Markers) -> str:
    spans = marker_spans(markers)
    if not spans:
        return text
    kept, end = [], 0
    for start, stop in spans:
        kept.append(text[end:start])
        end = max(end, stop)
    joined = _LEFT_OVER.sub("", " ".join([*kept, text[end:]]))
    return _LOOSE_PUNCTUATION.sub("", " ".join(joined.split()))
