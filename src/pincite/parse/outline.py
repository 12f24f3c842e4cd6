"""From a flat run of headings and paragraphs, which is all that TEI, PDF and text give, to blocks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pincite.article import Block, Marker
from pincite.parse.headings import is_boilerplate, section_of
from pincite.parse.jats_blocks import Place
from pincite.text.markers import find_markers

_NUMBER = r"(?:(?:\d{1,2}|[IVX]{1,4})[.)]?\s+(?:\|\s*)?|\d{1,2}\.)?"
_PART = (
    r"(?:introduction|background|(?:online |star |supplementary )?methods?|methodology|materials?|patients"
    r"|subjects|experimental(?: procedures?| section)?|results?|discussion|conclusions?|concluding remarks"
    r"|case (?:report|presentation)|related work)"
)
_MAIN = re.compile(rf"{_NUMBER}{_PART}(?:,? ?(?:and|&|/) ?{_PART})?[.:]?", re.I)
_REFERENCES = re.compile(
    rf"{_NUMBER}(?:references?(?: and notes| cited| list)?|bibliography|(?:literature|works) cited"
    r"|notes and references|refer[eê]ncias(?: bibliogr\w+)?|références|literatur(?:verzeichnis)?)[.:]?",
    re.I,
)
_ABSTRACT = re.compile(r"(?:a ?b ?s ?t ?r ?a ?c ?t|summary)\b", re.I)
_RUN_IN = re.compile(r"(?:^|(?<=[.?!)\]] ))([A-Z][A-Za-z &/]{2,40})(?::|\.(?= [A-Z])) ")
_CAPTION = re.compile(
    r"((?:Supplementary |Extended Data )?(?:Fig(?:ure|\.)?|FIG(?:URE|\.)?|Table|TABLE|Scheme)"
    r" ?(?:S?\d+|[IVX]+\b))"
    r"(?: ?[.:|–—](?!\d) ?| (?=[A-Z(])|$)"
)
_SENTENCE_END = re.compile(r"[.?!。][\"”’')\]]*(?: ?\[[\d,–\- ]+\])?$")
_LONGEST_ABSTRACT = 5000


@dataclass(slots=True)
class Piece:
    kind: Literal["heading", "paragraph", "caption", "row"]
    text: str
    # A heading's depth, from 1, where the file shows it.
    level: int | None = None
    label: str = ""  # of a figure or table


def is_main_heading(text: str) -> bool:
    """A heading so conventional that it needs no typography to be recognised."""
    if len(text) > 60 or text[:1].islower():
        return False
    return bool(
        _MAIN.fullmatch(text) or _REFERENCES.fullmatch(text) or _ABSTRACT.fullmatch(text.rstrip(":."))
    )


def is_references_heading(text: str) -> bool:
    return bool(_REFERENCES.fullmatch(text))


def numbered_level(text: str) -> int | None:
    """1 for "2. Methods", 2 for "2.1 Mice"."""
    match = re.match(r"(\d{1,2}(?:\.\d{1,2})*)\.?(?:\s|$)", text)
    return match[1].count(".") + 1 if match else None


def split_caption(text: str) -> tuple[str, str] | None:
    """The label and the rest, if the text opens as a caption does."""
    match = _CAPTION.match(text)
    return (match[1], text[match.end() :]) if match else None


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-40:])) and not text.endswith(("et al.", "Fig.", "e.g.", "i.e."))


def is_prose(text: str) -> bool:
    """Sentences, as opposed to names, addresses and labels."""
    words = text.split()
    plain = sum(word[0].islower() for word in words)
    return (ends_sentence(text) or len(words) > 25) and len(words) >= 4 and plain >= 0.4 * len(words)


def _found_markers(text: str) -> tuple[str, tuple[Marker, ...]]:
    return text, tuple(Marker(start, stop, ()) for start, stop in find_markers(text))


def outline_blocks(
    pieces: Sequence[Piece],
    abstract: Sequence[Piece] | None = None,
    mark: Callable[[str], tuple[str, tuple[Marker, ...]]] = _found_markers,
) -> tuple[Block, ...]:
    """Blocks without the reference list. Unless the abstract is given, it is looked for in the pieces."""
    front: Sequence[Piece] = []
    if abstract is None:
        front, abstract, pieces = _divide(pieces)
    placed = [
        *_abstract(abstract),
        *((Place("body", "other", linkable=is_prose(piece.text)), piece.text) for piece in front),
        *_body(pieces),
    ]
    return tuple(
        Block(place.part, place.section, place.heading, place.subheading, *mark(text), place.linkable)
        for place, text in placed
        if text
    )


def _divide(pieces: Sequence[Piece]) -> tuple[list[Piece], list[Piece], list[Piece]]:
    """Front matter, abstract and body."""
    first = next((i for i, p in enumerate(pieces) if _opens_abstract(p) or _is_main(p)), None)
    if first is None or sum(len(piece.text) for piece in pieces[:first]) > 2 * _LONGEST_ABSTRACT:
        return [], [], list(pieces)
    before = [piece for piece in pieces[:first] if piece.kind == "paragraph"]
    if not _opens_abstract(pieces[first]):
        prose = [piece for piece in before if is_prose(piece.text)]
        front = [piece for piece in before if not is_prose(piece.text)]
        # Prose before the introduction is the abstract; before any other section, the introduction.
        if section_of(pieces[first].text) == "background":
            return front, prose, list(pieces[first:])
        return front, [], [*prose, *pieces[first:]]
    opening = _ABSTRACT.sub("", pieces[first].text, count=1).lstrip(" :.–—-")
    rest = [*([Piece("paragraph", opening)] if opening else []), *pieces[first + 1 :]]
    end = _abstract_end(rest)
    return before, rest[:end], rest[end:]


def _opens_abstract(piece: Piece) -> bool:
    match = _ABSTRACT.match(piece.text)
    return bool(
        match and piece.text[0].isupper() and re.match(r"\s*$|\s*[:.–—-]| [A-Z]", piece.text[match.end() :])
    )


def _is_main(piece: Piece) -> bool:
    return piece.kind == "heading" and is_main_heading(piece.text)


def _abstract_end(pieces: Sequence[Piece]) -> int:
    headings, length = [], 0
    for index, piece in enumerate(pieces):
        length += len(piece.text)
        if length > _LONGEST_ABSTRACT:
            break
        if piece.kind == "heading":
            headings.append(index)
    # An abstract with headings of its own runs to the second introduction.
    if headings[:1] == [0]:
        later = [
            i for i in headings[1:] if _is_main(pieces[i]) and section_of(pieces[i].text) == "background"
        ]
        closing = [i for i in headings if section_of(pieces[i].text) == "conclusions"]
        return later[0] if later else closing[0] + 2 if closing else 0
    if headings:
        return headings[0]
    return next((i for i, piece in enumerate(pieces) if i and not _headed(piece.text)), len(pieces))


def _is_abstract_heading(text: str) -> bool:
    return len(text.split()) <= 4 and (section_of(text) != "other" or is_boilerplate(text))


def _headed(text: str) -> bool:
    match = _RUN_IN.match(text)
    return bool(match and _is_abstract_heading(match[1]))


def _abstract(pieces: Sequence[Piece]) -> Iterator[tuple[Place, str]]:
    place = Place("abstract", None)
    for piece in pieces:
        if piece.kind == "heading":
            place = place.under(piece.text.rstrip(":."))
            continue
        start = 0
        for match in _RUN_IN.finditer(piece.text):
            # With a full stop, "Results were mixed." would pass too, so only the bare word does.
            fits = ":" in match[0] or is_main_heading(match[1]) or len(match[1].split()) == 1
            if fits and _is_abstract_heading(match[1]):
                yield place, piece.text[start : match.start()].strip()
                place, start = place.under(match[1]), match.end()
        yield place, piece.text[start:].strip()


def _body(pieces: Sequence[Piece]) -> Iterator[tuple[Place, str]]:
    has_sections = any(_is_main(piece) and not is_references_heading(piece.text) for piece in pieces)
    place = section = Place("body", "background" if has_sections else "other")
    in_references = False
    label = ""
    for piece in pieces:
        if piece.kind == "caption":
            label = piece.label
            yield section._replace(part="caption", subheading=label), piece.text
        elif piece.kind != "heading":
            if not in_references:
                yield (
                    place._replace(part="table", subheading=label) if piece.kind == "row" else place,
                    piece.text,
                )
        elif is_references_heading(piece.text):
            in_references = True
        elif in_references and not (_is_main(piece) or piece.text.lower().startswith("appendi")):
            continue
        elif is_boilerplate(piece.text):
            place = section.under(piece.text)
        elif in_references or piece.level == 1 or (piece.level is None and _is_main(piece)):
            in_references = False
            place = section = section.under(piece.text)
        elif section.heading and (section.section != "other" or piece.level):
            place = section._replace(subheading=piece.text)
        else:
            place = section = section.under(piece.text)
