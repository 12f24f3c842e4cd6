"""Walk a JATS abstract and body, and collect their paragraphs, captions and table rows."""

import re
from typing import NamedTuple

from pincite.article import Block, Part
from pincite.parse.bibliography import Bibliography
from pincite.parse.headings import is_boilerplate, section_of
from pincite.parse.jats_inline import InlineReader
from pincite.parse.jats_markers import extract_markers
from pincite.parse.table_rows import table_rows
from pincite.parse.xml import Element, text_of

_PARAGRAPHS = frozenset({"p", "def-item", "preformat", "code", "verse-group", "attrib", "disp-formula"})
_NOT_PROSE = frozenset({"title", "label", "ref-list", "sec-meta", "object-id", "permissions", "kwd-group"})
_NEVER_CITED = frozenset({"supplementary-material", "ack", "glossary"})
_FILLER = re.compile(
    r"click here (?:for|to)|doi:? ?\S+$|\((?:[\d.]+ [km]b )?[a-z]{3,4}\)$|the online version of this article",
    re.IGNORECASE,
)
_RUN_IN = "\ufdd0"  # a non-character, to flag a run-in heading
_PLAIN_RUN_IN = re.compile(r"(?:^|(?<=[.?!)\]] ))([A-Z][A-Za-z &/()]{2,40}): ")


class Place(NamedTuple):
    """Where in the article the walk is."""

    part: Part
    section: str | None
    heading: str = ""
    subheading: str = ""
    linkable: bool = True

    def under(self, heading: str, section_type: str = "") -> "Place":
        """The place of a top-level section."""
        section = section_of(heading)
        if section == "other" and not is_boilerplate(heading):
            section = section_of(section_type.replace("|", " and ").replace("intro", "introduction"))
        linkable = not is_boilerplate(heading or section_type.replace("-", " "))
        return Place(self.part, section, heading, "", linkable)


class BlockReader:
    def __init__(self, bibliography: Bibliography, reference_ids: dict[str, int]) -> None:
        self._bibliography = bibliography
        self._inline = InlineReader(reference_ids)
        self.blocks: list[Block] = []

    def read_abstract(self, abstract: Element) -> None:
        place = Place("abstract", None)
        for element in abstract.iter("title", "label", "p"):
            parent = element.getparent()
            if parent is None or next(element.iterancestors("p", "fig", "table-wrap"), None) is not None:
                continue
            if element.tag == "p":
                place = self._read_abstract_paragraph(element, place)
            elif (heading := text_of(element).rstrip(" :.")) and _heads_abstract_part(heading, parent):
                place = place.under(heading)

    def _read_abstract_paragraph(self, paragraph: Element, place: Place) -> Place:
        """Split the paragraph at each run-in heading, whether bold, italic or plain."""
        for run_in in paragraph.iterchildren("bold", "italic", "sc"):
            heading = text_of(run_in)
            previous = run_in.getprevious()
            before = (paragraph.text if previous is None else previous.tail) or ""
            if before.rstrip()[-1:] in ".?!)]" and heading[:1].isupper() and _is_run_in(heading):
                del run_in[:]
                run_in.text = f"{_RUN_IN}{heading}{_RUN_IN}"
        text = " ".join(self._inline.read(paragraph).split())
        if _RUN_IN not in text:
            text = _PLAIN_RUN_IN.sub(
                lambda m: f"{_RUN_IN}{m[1]}{_RUN_IN}" if _is_run_in(m[1]) else m[0], text
            )
        first, *rest = text.split(_RUN_IN)
        self._add(first, place)
        for heading, text in zip(rest[::2], rest[1::2], strict=True):
            place = place.under(heading.rstrip(" :.–—"))
            self._add(text.lstrip(" :.–—"), place)
        return place

    def read_body(self, body: Element) -> None:
        # Some publishers wrap the whole text in one section.
        while len(body) == 1 and body[0].tag == "sec" and _wraps_sections(body[0]):
            body = body[0]
        has_sections = body.find("sec") is not None
        place = Place("body", "background" if has_sections else "other")
        for child in body:
            if child.tag == "sec":
                self.read_section(child, opening=place.section == "background")
                place = Place("body", "other")
            else:
                self._read(child, place)

    def read_section(self, section: Element, opening: bool = False) -> None:
        place = Place("body", None).under(text_of(section.find("title")), section.get("sec-type", ""))
        if opening and not place.heading and place.section == "other":
            place = place._replace(section="background")
        for child in section:
            self._read(child, place)

    def read_floats(self, group: Element) -> None:
        self._read(group, Place("body", "other"))

    def _read(self, element: Element, place: Place) -> None:
        tag = element.tag
        if tag in _PARAGRAPHS:
            self._add(self._inline.read(element), place)
        elif tag == "caption":
            self._read_caption(element, place._replace(part="caption"))
        elif tag in ("table", "array") or tag.endswith("}table"):
            in_table = place._replace(part="table")
            for row in table_rows(element, self._inline.read):
                self._add(row, in_table)
        elif tag not in _NOT_PROSE:
            inside = _inside(element, place)
            for child in element:
                self._read(child, inside)

    def _read_caption(self, caption: Element, place: Place) -> None:
        if caption.text and not caption.text.isspace():
            self._add(caption.text, place)
        for child in caption:
            self._add(self._inline.read(child), place)

    def _add(self, flagged: str, place: Place) -> None:
        floats, self._inline.floats = self._inline.floats, []
        text, markers = extract_markers(flagged, self._bibliography)
        if text:
            linkable = place.linkable and not _FILLER.match(text)
            self.blocks.append(
                Block(place.part, place.section, place.heading, place.subheading, text, markers, linkable)
            )
        for element in floats:
            self._read(element, place)


def _inside(element: Element, place: Place) -> Place:
    tag = element.tag
    if tag in ("sec", "boxed-text", "app"):
        title = text_of(element.find("title"))
        linkable = place.linkable and not is_boilerplate(title)
        return place._replace(subheading=title or place.subheading, linkable=linkable)
    if tag in ("fig", "table-wrap", "media"):
        return place._replace(part="caption", subheading=text_of(element.find("label")))
    return place._replace(linkable=False) if tag in _NEVER_CITED else place


def _heads_abstract_part(heading: str, parent: Element) -> bool:
    if parent.tag == "list-item" or heading.lower() == "abstract":
        return False
    return parent.tag == "sec" or (heading.lower() != "summary" and _is_run_in(heading))


def _is_run_in(heading: str) -> bool:
    return len(heading.split()) <= 5 and (section_of(heading) != "other" or is_boilerplate(heading))


def _wraps_sections(section: Element) -> bool:
    inner = {section_of(text_of(title)) for title in section.iterfind("sec/title")}
    return section_of(text_of(section.find("title"))) == "other" and len(inner - {"other"}) >= 2
