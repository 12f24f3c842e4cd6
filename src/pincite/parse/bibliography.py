"""Turn the markers in a text into the references that they cite."""

import re
from collections.abc import Sequence

from pincite.article import Marker, Reference
from pincite.text.markers import DASHES, NUMERIC_MARKER, YEAR, find_markers

_NUMBER_OR_RANGE = re.compile(rf"(\d+)(?: ?[{DASHES}]+ ?(\d+))?")
_YEAR = re.compile(YEAR)


class Bibliography:
    """An article's references, by printed number and by author and year."""

    def __init__(self, references: Sequence[Reference]) -> None:
        self.references = references
        self._labels = [(reference.label or "").strip("[]().: ") for reference in references]
        numbered = {int(label): i for i, label in enumerate(self._labels) if label.isdecimal()}
        self._positions = numbered or {i + 1: i for i in range(len(references))}

    def label(self, position: int) -> str:
        return self._labels[position] or str(position + 1)

    def numbered(self, text: str) -> list[int]:
        """The positions of the references in a list such as "3, 5-7"."""
        positions: list[int] = []
        for first, last in _NUMBER_OR_RANGE.findall(text):
            # "12-5" is short for 12 to 15.
            last = first[: max(len(first) - len(last), 0)] + last
            if len(last) < 5 and int(first) in self._positions and int(last) in self._positions:
                positions += range(self._positions[int(first)], self._positions[int(last)] + 1)
        return positions

    def by_author_and_year(self, text: str) -> list[int]:
        positions = []
        for work in text.split(";"):
            for year in _YEAR.findall(work):
                found = [
                    (work.lower().find(reference.first_author.lower()), i)
                    for i, reference in enumerate(self.references)
                    if reference.first_author
                    and (str(reference.year) == year or (len(year) > 4 and year in reference.text))
                    and re.search(rf"\b{re.escape(reference.first_author)}\b", work, re.IGNORECASE)
                ]
                named_first = [i for start, i in found if start == min(found)[0]]
                if len(named_first) == 1:
                    positions += named_first
        return positions

    def untagged_markers(self, text: str) -> tuple[Marker, ...]:
        """The markers of a text whose file does not tag them."""
        markers = []
        for start, stop in find_markers(text):
            printed = text[start:stop]
            lookup = self.numbered if NUMERIC_MARKER.fullmatch(printed) else self.by_author_and_year
            if positions := lookup(printed):
                markers.append(Marker(start, stop, tuple(dict.fromkeys(positions))))
        return tuple(markers)
