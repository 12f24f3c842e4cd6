"""The words of a citing sentence that belong to one of its references."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pincite.linkage.framing import AUTHORS, unframed
from pincite.linkage.terms import plain_text, terms_of
from pincite.text.markers import SURNAME, find_markers

# With fewer terms than this, a stretch of text is an item of a list rather than a clause.
CLAUSE_TERMS = 7
# With fewer terms than this, a sentence says too little to be searched for alone.
LEAST_TERMS = 3

_BETWEEN_MARKERS = re.compile(r"[\W_]{0,9}(?:(?:and|or|see also)[\W_]{0,9})?")
_ENDS_WITH_AUTHORS = re.compile(rf"(?:{AUTHORS}|{SURNAME} (?:and|&) {SURNAME}),? *$")
# "Smith et al. (2004)" is part of its sentence; "Smith et al., 2004" inside brackets is not.
_NARRATIVE = re.compile(r"[^\W\d][^()\[\]\d]{1,60}[(\[]\d")
_LIST_HEAD = re.compile(r".*(?:\b(?:such as|including|includes?|like|namely|for example|e\.g\.)|:)")
_LACKS_SUBJECT = re.compile(
    r"[\W_]*(?:(?:and|but|or|also) )*(?:which|who|whose|that|it|its|they|their|these|this|with|"
    r"is|are|was|were|has|have|can|may|\w+ing|\w+ed)\b"
)
_NEW_CLAUSE = re.compile(r"[\W_]*(?:whereas|while|but|although|however|and we)\b|\W*;")
_REFERS_BACK = re.compile(
    r"(?:\w+, )?(?:they|their|these|such|both|the authors|the same|the latter|it(?! (?:is|was|has)\b)|"
    r"this(?! (?:study|paper|work|article|review)\b)|"
    r"(?:a )?similar (?:result|finding|observation|effect)s?)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Query:
    # What is searched for: the claim, with whatever it needs from the rest of the sentence or the one before.
    text: str
    # The text that leads up to the reference's marker, from the marker before. With no marker, all of it.
    before: str
    # What the sentence says of this work, as printed: `before`, and what follows "Smith et al. [3]".
    attributed: str
    # True if no other work is cited for the claim, so that its numbers should be in this one.
    alone: bool


@dataclass
class _Group:
    """Markers that stand together."""

    start: int
    stop: int
    own: bool
    works: int


def query_from_markers(
    text: str, markers: Iterable[Mapping[str, Any]], reference: int | None, previous: str = ""
) -> Query:
    """The query for one reference of a parsed sentence."""
    groups = [
        _Group(marker["start"], marker["stop"], reference in marker["references"], len(marker["references"]))
        for marker in markers
    ]
    return _query(text, groups, previous) if groups else query_from_text(text, previous=previous)


def query_from_text(text: str, author: str = "", previous: str = "") -> Query:
    """The query for a sentence as typed. The cited article's first `author` picks out its marker."""
    surname = author.rpartition(" ")[2]
    named = re.compile(rf"\b{re.escape(surname)}\b") if surname else None
    groups = []
    for start, stop in find_markers(text):
        marker = text[start:stop]
        several = re.search(r";|\d\s*[-–,]\s*\d", marker)
        groups.append(_Group(start, stop, bool(named and named.search(marker)), 2 if several else 1))
    return _query(text, groups, previous)


def _query(text: str, markers: list[_Group], previous: str) -> Query:
    groups = _merged(text, markers)
    stops = [0, *(group.stop for group in groups)]
    starts = [*(group.start for group in groups), len(text)]
    # Stretch i stands before group i; the last one ends the sentence.
    stretches = [text[stop:start] for stop, start in zip(stops, starts, strict=True)]
    own = [index for index, group in enumerate(groups) if group.own or len(groups) == 1]
    narrative = {
        index
        for index in own
        if _ENDS_WITH_AUTHORS.search(stretches[index][-99:]) or _NARRATIVE.match(text, groups[index].start)
    }
    kept = dict(enumerate(stretches))
    if own and len(own) < len(groups):
        kept = {}
        for index in own:
            kept = _claim(stretches, index, index in narrative) | kept | {index: stretches[index]}
    claim = unframed(" ".join(kept[index] for index in sorted(kept)))
    if len(terms_of(claim)) < LEAST_TERMS:
        claim = unframed(" ".join(stretches))
    if previous and (_REFERS_BACK.match(text) or len(terms_of(claim)) < LEAST_TERMS):
        claim = f"{unframed(previous)} {claim}".strip()
    if not own:
        return Query(claim, plain_text(text), text, alone=not groups)
    first = own[0]
    attributed = " ".join(stretches[first : first + 1 + (first in narrative)])
    return Query(claim, _without_authors(stretches[first]), attributed, alone=groups[first].works == 1)


def _merged(text: str, markers: list[_Group]) -> list[_Group]:
    groups: list[_Group] = []
    for marker in sorted(markers, key=lambda marker: marker.start):
        if groups and _BETWEEN_MARKERS.fullmatch(text[groups[-1].stop : marker.start]):
            last = groups[-1]
            last.stop, last.own = max(last.stop, marker.stop), last.own or marker.own
            last.works += marker.works
        elif marker.start < len(text):
            groups.append(marker)
    return groups


def _claim(stretches: list[str], index: int, narrative: bool) -> dict[int, str]:
    """The stretches that the marker after stretch `index` shares with other markers, or leads into."""
    last = len(stretches) - 1
    is_item = [len(terms_of(stretch)) < CLAUSE_TERMS for stretch in stretches]
    kept = {}
    if index and (is_item[index] or _LACKS_SUBJECT.match(stretches[index])):
        # "X occurs in tissues such as liver [1] and lung [2]": the second shares the first one's start.
        first = max((i for i in range(1, index) if not is_item[i]), default=0)
        head = _LIST_HEAD.match(stretches[first])
        kept[first] = head[0] if head else stretches[first]
    if narrative or (index == 0 and len(terms_of(stretches[0])) < LEAST_TERMS):
        kept[index + 1] = stretches[index + 1]
    if all(is_item[index + 1 : last]) and not _NEW_CLAUSE.match(stretches[last]):
        kept[last] = stretches[last]
    return kept


def _without_authors(text: str) -> str:
    return _ENDS_WITH_AUTHORS.sub("", plain_text(text)).strip()
