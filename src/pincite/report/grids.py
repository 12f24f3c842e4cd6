"""Set a table's rows, which the store holds as "Header: cell; Header: cell", in columns again."""

from collections.abc import Sequence
from typing import NamedTuple

Span = tuple[int, int]


class Grid(NamedTuple):
    headers: list[str]
    # For each row, the span of its text under each header; None for a row that fits no columns.
    rows: list[list[Span] | None]


def as_grid(texts: Sequence[str]) -> Grid:
    """Take the columns from the widest row. A row that does not fit is left whole, so no text is lost."""
    rows = [_cells(text) for text in texts]
    headers = [header for header, _ in max(rows, key=len)]
    if not any(headers):
        return Grid([], [None] * len(rows))
    return Grid(headers, [_under(headers, cells) for cells in rows])


def _cells(text: str) -> list[tuple[str, Span]]:
    cells: list[tuple[str, Span]] = []
    start = 0
    for piece in text.split("; "):
        header, colon, _ = piece.partition(": ")
        stop = start + len(piece)
        if colon:
            cells.append((header, (start + len(header) + len(colon), stop)))
        elif cells and cells[-1][0]:  # the semicolon was the cell's own
            header, (first, _) = cells.pop()
            cells.append((header, (first, stop)))
        else:
            cells.append(("", (start, stop)))
        start = stop + len("; ")
    return cells


def _under(headers: list[str], cells: list[tuple[str, Span]]) -> list[Span] | None:
    names = [header for header, _ in cells]
    spans: list[Span] = []
    for header, span in cells:
        # With one of two like-named cells missing, the other could belong to either column.
        ambiguous = header and len(names) < len(headers) and names.count(header) < headers.count(header)
        if ambiguous or header not in headers[len(spans) :]:
            return None
        spans += [(0, 0)] * headers[len(spans) :].index(header) + [span]
    return spans + [(0, 0)] * (len(headers) - len(spans))
