"""Ranked sentences, set in their paragraphs."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from pincite.report.rows import Row

# Sentences kept on either side of a hit. A text file can be one paragraph from end to end.
_REACH = 15


class Line(NamedTuple):
    text: str
    rank: int | None = None
    folded: bool = False


class Hit(NamedTuple):
    """A ranked sentence, by its position and paragraph in its article."""

    rank: int
    target: int
    paragraph: int
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph that holds one or more hits."""

    sentences: Sequence[Row]
    hits: list[Hit]

    @property
    def place(self) -> str:
        """As in "Results › Table 2"."""
        first = self.sentences[0]
        names = ["Abstract" if first.part == "abstract" else "", first.heading, first.subheading]
        return " › ".join(dict.fromkeys(filter(None, names))) or first.part.capitalize()

    @property
    def lines(self) -> list[Line]:
        """The hits, their neighbours, and the rest of the paragraph for the reader to unfold."""
        ranks = {hit.target: hit.rank for hit in self.hits}
        distances = ((min(abs(row.position - at) for at in ranks), row) for row in self.sentences)
        lines = []
        for band, group in groupby(distances, lambda pair: bisect_left((1, _REACH), pair[0])):
            rows = [row for _, row in group]
            if band == 0:
                lines += [Line(row.text, ranks.get(row.position)) for row in rows]
            else:
                lines.append(Line(" ".join(row.text for row in rows) if band == 1 else "…", folded=True))
        return lines


def passages(hits: Iterable[Hit], paragraphs: Mapping[int, Sequence[Row]]) -> list[Passage]:
    """Group hits, given best first, by paragraph. The paragraph of the best comes first."""
    found: dict[int, Passage] = {}
    for hit in hits:
        found.setdefault(hit.paragraph, Passage(paragraphs[hit.paragraph], [])).hits.append(hit)
    return list(found.values())
