"""Find the lines that a printer repeats at the top and bottom of pages."""

import re
from collections import Counter
from collections.abc import Sequence

_PAGE_NUMBER = re.compile(r"(?:page)?[-–]?#(?:(?:of|/)#)?[-–]?")


def running_heads(edges: Sequence[Sequence[str]]) -> set[str]:
    """Given the lines near each page's edges, those that are page numbers or recur but for their numbers."""
    pages = Counter(shape for lines in edges for shape in set(map(_shape, lines)))
    # Left and right pages differ, and the first page has a head of its own.
    enough = max(2, len(edges) // 4)
    return {
        line
        for lines in edges
        for line in lines
        if pages[_shape(line)] >= enough or _PAGE_NUMBER.fullmatch(_shape(line))
    }


def _shape(line: str) -> str:
    return re.sub(r"\d+", "#", "".join(line.lower().split()))
