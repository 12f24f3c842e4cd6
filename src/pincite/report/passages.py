"""Ranked sentences, set in their paragraphs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pincite.report.rows import Row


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
    def lines(self) -> list[tuple[str, int | None, bool]]:
        """Each sentence's text, its rank if it is a hit, and whether it is a hit or next to one."""
        ranks = {hit.target: hit.rank for hit in self.hits}
        near = {position + step for position in ranks for step in (-1, 0, 1)}
        return [(row.text, ranks.get(row.position), row.position in near) for row in self.sentences]


def passages(hits: Iterable[Hit], paragraphs: Mapping[int, Sequence[Row]]) -> list[Passage]:
    """Group hits, given best first, by paragraph. The paragraph of the best comes first."""
    found: dict[int, Passage] = {}
    for hit in hits:
        found.setdefault(hit.paragraph, Passage(paragraphs[hit.paragraph], [])).hits.append(hit)
    return list(found.values())
