"""A sentence's text as HTML, with its citation markers and method mentions."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup, escape


class MarkerSpan(NamedTuple):
    start: int
    stop: int
    references: Sequence[int]
    state: str  # a key of MARKER_STATES


class MentionSpan(NamedTuple):
    start: int
    stop: int
    extractor: str


# What a marker's style tells the eye, for those who hear the page. The most pressing state is first.
MARKER_STATES = {
    "retracted": "Cites a retracted article",
    "doubtful": "Citation to check",
    "linked": "Linked citation",
    "unlinked": "Citation not linked",
}
# A marker of up to this many characters is kept on one line.
_SHORT = 14


def marked_up(
    text: str, markers: Sequence[MarkerSpan], mentions: Sequence[MentionSpan], start: int, stop: int
) -> Markup:
    """Escape `text[start:stop]` and wrap its spans. Mentions may overlap; a marker is never split."""
    if not markers and not mentions:
        return escape(text[start:stop])
    pieces = []
    for marker in sorted(markers):
        if start <= marker.start < min(marker.stop, stop):
            end = min(marker.stop, stop)
            pieces += [_with_mentions(text, mentions, start, marker.start), _link(text, marker, end)]
            start = end
    pieces.append(_with_mentions(text, mentions, start, stop))
    return Markup("".join(pieces))


def _link(text: str, marker: MarkerSpan, stop: int) -> str:
    label = escape(text[marker.start : stop])
    if not marker.references:
        return label
    references = " ".join(f"{reference:d}" for reference in marker.references)
    whole = " data-short" if stop - marker.start <= _SHORT else ""
    return (
        f'<a{whole} class="cite {marker.state}" href="#r{marker.references[0]:d}" '
        f'data-references="{references}" title="{MARKER_STATES[marker.state]}">{label}</a>'
    )


def _with_mentions(text: str, mentions: Sequence[MentionSpan], start: int, stop: int) -> str:
    cuts = {cut for mention in mentions for cut in mention[:2] if start < cut < stop}
    pieces = []
    for left, right in pairwise([start, *sorted(cuts), stop]):
        piece: str = escape(text[left:right])
        extractors = {mention.extractor for mention in mentions if mention.start <= left < mention.stop}
        if extractors and piece:
            piece = f'<span data-method="{escape(" ".join(sorted(extractors)))}">{piece}</span>'
        pieces.append(piece)
    return "".join(pieces)
