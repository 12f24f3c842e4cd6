"""One article, arranged for its page."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from typing import Any

from markupsafe import Markup

from pincite.report.grids import Span, as_grid
from pincite.report.markup import MARKER_STATES, MarkerSpan, MentionSpan, marked_up
from pincite.report.passages import Hit, Passage, passages
from pincite.report.rows import Row


@dataclass(slots=True)
class Citation:
    row: Row
    text: str
    passages: list[Passage]
    # The first choices of the thesis's rankers: by (position, text), the rankers that chose it.
    thesis_choices: dict[tuple[int, str], list[str]]
    onward: list[Row]
    retracted: bool

    @property
    def doubtful(self) -> bool:
        return self.row.support in ("weak", "none") or bool(self.row.missing_numbers)

    @property
    def state(self) -> str:
        if self.retracted:
            return "retracted"
        return "doubtful" if self.doubtful else "linked" if self.passages else "unlinked"


@dataclass(slots=True)
class Sentence:
    row: Row
    markers: list[MarkerSpan]
    mentions: list[MentionSpan]
    silver: list[Row]
    clauses: list[Row]
    evidence: list[Passage]
    number_flags: list[str]
    cited_by: list[Row]

    def html(self, span: Span | None = None) -> Markup:
        return marked_up(self.row.text, self.markers, self.mentions, *(span or (0, len(self.row.text))))

    @property
    def has_notes(self) -> bool:
        return bool(self.row.part == "abstract" or self.cited_by or self.silver or self.number_flags)


@dataclass(slots=True)
class Block:
    """A paragraph, a caption or a whole table."""

    part: str
    subheading: str
    sentences: list[Sentence]

    def grid(self) -> tuple[list[str], list[tuple[Sentence, list[Span] | None]]]:
        """A table's headers and rows. A row is left whole if a marker lies outside its cells."""
        headers, rows = as_grid([sentence.row.text for sentence in self.sentences])
        return headers, [
            (sentence, spans if spans and _holds(spans, sentence.markers) else None)
            for sentence, spans in zip(self.sentences, rows, strict=True)
        ]


@dataclass(slots=True)
class Section:
    heading: str
    is_abstract: bool
    blocks: list[Block] = field(default_factory=list)


@dataclass(slots=True)
class Paper:
    article: Row
    sentences: list[Sentence]
    citations: list[Citation]
    # Each entry of the bibliography, with the citations of it.
    references: list[tuple[Row, list[Citation]]]

    @property
    def most_cited(self) -> list[Sentence]:
        return sorted((s for s in self.sentences if s.cited_by), key=lambda s: -len(s.cited_by))

    @property
    def methods(self) -> list[tuple[str, int]]:
        """Each method's name, and the position of the first sentence that names it."""
        first: dict[str, tuple[str, int]] = {}
        for sentence in self.sentences:
            for start, stop, extractor in sentence.mentions:
                if extractor == "default":
                    name = sentence.row.text[start:stop]
                    first.setdefault(name.casefold(), (name, sentence.row.position))
        return list(first.values())

    @property
    def sections(self) -> list[Section]:
        sections: list[Section] = []
        for _, group in groupby(self.sentences, _block_key):
            sentences = list(group)
            first = sentences[0].row
            is_abstract = first.part == "abstract"
            heading = "Abstract" if is_abstract else first.heading or _UNHEADED.get(first.part, "")
            if not sections or (sections[-1].heading, sections[-1].is_abstract) != (heading, is_abstract):
                sections.append(Section(heading, is_abstract))
            subheading = (first.subheading or first.heading) if is_abstract else first.subheading
            sections[-1].blocks.append(Block(first.part, subheading or "", sentences))
        return sections


_UNHEADED = {"caption": "Figures and tables", "table": "Figures and tables"}


def arrange(rows: dict[str, list[Row]]) -> Paper:
    """Join one article's rows from `sources.read_pages`."""
    citations = _citations(rows)
    of_reference = _grouped(citations, "row.reference")
    return Paper(
        article=rows["article"][0],
        sentences=_sentences(rows, citations),
        citations=citations,
        references=[(entry, of_reference[entry.position]) for entry in rows["bibliography"]],
    )


def _citations(rows: dict[str, list[Row]]) -> list[Citation]:
    texts = {row.position: row.text for row in rows["sentences"]}
    retracted = {entry.position for entry in rows["bibliography"] if entry.retraction == "retracted"}
    links, thesis_links, onward = (
        _grouped(rows[name], "citation_id") for name in ("links", "thesis_links", "onward")
    )
    paragraphs = {
        article_id: _grouped(sentences, "paragraph")
        for article_id, sentences in _grouped(rows["cited_paragraphs"], "article_id").items()
    }
    return [
        Citation(
            row=row,
            text=texts[row.position],
            passages=passages(
                (
                    Hit(link.rank, link.target, link.paragraph, link.confidence)
                    for link in links[row.citation_id]
                ),
                paragraphs.get(row.cited_article_id, {}),
            ),
            thesis_choices=_choices(thesis_links[row.citation_id]),
            onward=onward[row.citation_id],
            retracted=row.reference in retracted,
        )
        for row in rows["citations"]
    ]


def _choices(thesis_links: list[Row]) -> dict[tuple[int, str], list[str]]:
    by_sentence = sorted(_grouped(thesis_links, "target", "text").items(), key=lambda item: -len(item[1]))
    return {sentence: [link.ranker for link in links] for sentence, links in by_sentence}


def _sentences(rows: dict[str, list[Row]], citations: list[Citation]) -> list[Sentence]:
    paragraphs = _grouped(rows["sentences"], "paragraph")
    states = {(c.row.position, c.row.reference): c.state for c in citations}
    mentions, silver, clauses, evidence, flags, cited_by = (
        _grouped(rows[name], "position")
        for name in ("mentions", "silver", "clauses", "evidence", "number_flags", "cited_by")
    )
    return [
        Sentence(
            row=row,
            markers=[_marker(marker, row.position, states) for marker in row.markers or ()],
            mentions=[MentionSpan(m.start, m.stop, m.extractor) for m in mentions[row.position]],
            silver=silver[row.position],
            clauses=clauses[row.position],
            evidence=passages(
                (Hit(e.rank, e.target, e.paragraph) for e in evidence[row.position]), paragraphs
            ),
            number_flags=[flag.number for flag in flags[row.position]],
            cited_by=cited_by[row.position],
        )
        for row in rows["sentences"]
    ]


def _marker(marker: dict[str, Any], position: int, states: dict[tuple[int, int], str]) -> MarkerSpan:
    references = marker["references"] or ()
    found = {states.get((position, reference)) for reference in references}
    state = next((state for state in MARKER_STATES if state in found), "unlinked")
    return MarkerSpan(marker["start"], marker["stop"], references, state)


def _holds(spans: list[Span], markers: list[MarkerSpan]) -> bool:
    return all(any(start <= marker.start < stop for start, stop in spans) for marker in markers)


def _block_key(sentence: Sentence) -> tuple[object, ...]:
    row = sentence.row
    return (row.heading, row.subheading) if row.part == "table" else (row.paragraph,)


def _grouped(rows: Iterable[Any], *attributes: str) -> defaultdict[Any, list[Any]]:
    groups, key = defaultdict(list), attrgetter(*attributes)
    for row in rows:
        groups[key(row)].append(row)
    return groups
