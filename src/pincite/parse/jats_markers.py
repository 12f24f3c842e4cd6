"""Gather neighbouring JATS cross-references into markers, with their brackets and ranges."""

import re

from pincite.article import Marker
from pincite.parse.bibliography import Bibliography
from pincite.text.markers import DASHES, YEAR, find_markers

# XML cannot hold these characters, so they can flag a cross-reference inside its text.
OPEN, MIDDLE, CLOSE = "\x01", "\x02", "\x03"

_XREF = f"{OPEN}([^{MIDDLE}]*){MIDDLE}([^{CLOSE}]*){CLOSE}"
_GAP = rf"[ ,;{DASHES}\[\]()]{{0,6}}"
_GROUP = re.compile(f"{_XREF}(?:{_GAP}{_XREF})*")
_MEMBER = re.compile(f"([^{OPEN}]*){_XREF}")
_DASH = re.compile(f"[{DASHES}]")
_NUMBERS = re.compile(rf"[\[( ]*\d{{1,3}}(?:[ ,;{DASHES}]+\d{{1,3}})*[\]) ]*")
_BARE_NUMBERS = re.compile(rf"\d{{1,3}}(?:[ ,;{DASHES}]+\d{{1,3}})*")
_YEAR_FIRST = re.compile(rf"[(\[]?{YEAR}")
_CLOSING = {"[": "]", "(": ")"}


def flag(positions: str, printed: str) -> str:
    """Flag a cross-reference to the references at these positions, which spaces separate."""
    core = printed.strip()
    before, _, after = printed.partition(core) if core else (printed, "", "")
    return f"{before}{OPEN}{positions}{MIDDLE}{core}{CLOSE}{after}"


def extract_markers(flagged: str, bibliography: Bibliography) -> tuple[str, tuple[Marker, ...]]:
    """The text without its flags, and the markers that they stood for."""
    # Splitting a paragraph into words is slow, and few have any white space to fold.
    is_plain = flagged.replace(OPEN, "").replace(MIDDLE, "").replace(CLOSE, "").isprintable()
    flagged = flagged.strip() if is_plain and "  " not in flagged else " ".join(flagged.split())
    if OPEN not in flagged:
        return flagged, ()
    text, markers, end, has_years = "", [], 0, False
    for group in _GROUP.finditer(flagged):
        printed, positions = _read_group(group, bibliography)
        text += flagged[end : group.start()]
        end = group.end()
        opening = text[-2:].rstrip()[-1:]
        if opening in _CLOSING and flagged[end : end + 2].lstrip().startswith(_CLOSING[opening]):
            text = text.rstrip()[:-1]
            printed = f"{opening}{printed}{_CLOSING[opening]}"
            end = flagged.index(_CLOSING[opening], end) + 1
        elif not printed or (opening not in _CLOSING and _BARE_NUMBERS.fullmatch(printed)):
            # A superscript: in brackets it cannot be read as part of a word or a number.
            printed = f"[{printed or ','.join(bibliography.label(i) for i in positions)}]"
            text += " " if text and not text.endswith(" ") else ""
        has_years = has_years or bool(_YEAR_FIRST.match(printed))
        markers.append(Marker(len(text), len(text) + len(printed), positions))
        text += printed
    text += flagged[end:]
    return text, tuple(_with_authors(text, markers) if has_years else markers)


def _read_group(group: re.Match[str], bibliography: Bibliography) -> tuple[str, tuple[int, ...]]:
    ids, label, second, _ = group.groups()
    if second is None and ids.isdecimal() and (label.isdecimal() or label[:1].isalpha()):
        return label, (int(ids),)  # by far the commonest case: one reference, and no range
    printed = ""
    positions: list[int] = []
    for gap, ids, label in _MEMBER.findall(group[0]):
        own = list(map(int, ids.split()))
        if positions and own and _DASH.search(printed[-1:] + gap + label[:1]):
            positions += range(positions[-1], own[0])
        if not label.isdecimal() and _NUMBERS.fullmatch(label):
            listed = bibliography.numbered(label)
            # The printed numbers count only where they agree with the file's own pointers.
            own = listed if set(own) <= set(listed) else own
        elif not own and label.isdecimal():
            own = bibliography.numbered(label)
        positions += own
        printed += (gap or ("," if printed[-1:].isdecimal() and label[:1].isdecimal() else "")) + label
    return printed, tuple(dict.fromkeys(positions))


def _with_authors(text: str, markers: list[Marker]) -> list[Marker]:
    """Some publishers tag only the year: widen each such marker to the names before it."""
    spans = find_markers(text)
    widened: list[Marker] = []
    for marker in markers:
        around = (span for span in spans if span[0] <= marker.start and marker.stop <= span[1])
        start, stop = next(around, (marker.start, marker.stop))
        references = marker.references
        while widened and start < widened[-1].stop:
            earlier = widened.pop()
            start, references = min(start, earlier.start), (*earlier.references, *references)
        widened.append(Marker(start, stop, tuple(dict.fromkeys(references))))
    return widened
