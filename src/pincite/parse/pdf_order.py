"""Put a page's lines in reading order by where they are, not by the order in which they were drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

_COLUMN_LINE = 22  # characters: the lines of a column of prose are longer than most table cells
_GUTTER = 4  # points
_DEEPEST = 12


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    left: float
    right: float
    baseline: float  # down from the top of the page
    size: float
    fonts: Sequence[str]  # the most used first
    cells: int = 1  # stretches of text with wide gaps between them


def rows_of(lines: Sequence[Line]) -> list[list[Line]]:
    """Lines that stand side by side, from the top down."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.baseline):
        if rows and line.baseline - rows[-1][0].baseline < 0.45 * min(line.size, rows[-1][0].size):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]


def reading_order(lines: Sequence[Line], depth: int = 0) -> Iterator[Line]:
    """Cut the page into columns where a gutter runs through it, else into bands that have one (XY-cut)."""
    if depth > _DEEPEST:
        yield from map(_joined, rows_of(lines))
    elif gutter := _gutter(lines):
        yield from reading_order([line for line in lines if line.left < gutter[0]], depth + 1)
        yield from reading_order([line for line in lines if line.left >= gutter[0]], depth + 1)
    else:
        rows = rows_of(lines)
        start = 0
        while start < len(rows):
            stop = _band_end(rows, start)
            if stop:
                yield from reading_order([line for row in rows[start:stop] for line in row], depth + 1)
            else:
                yield _joined(rows[start])
            start = stop or start + 1


def _band_end(rows: list[list[Line]], start: int) -> int | None:
    """Where the columns that begin at this row end, if any begin here."""
    spans: list[tuple[float, float]] = []
    stop = start
    while stop < len(rows):
        merged = _merged([*spans, *((line.left, line.right) for line in rows[stop])])
        # Columns are seldom level at the top, so the second may begin some rows down.
        if len(merged) == 1 and (len(spans) > 1 or (spans and _widens(spans[0], merged[0]))):
            break
        spans, stop = merged, stop + 1
    band = [line for row in rows[start:stop] for line in row]
    return stop if len(spans) > 1 and _gutter(band) else None


def _widens(before: tuple[float, float], after: tuple[float, float]) -> bool:
    return before[1] - before[0] > 150 and after[1] - after[0] > 1.6 * (before[1] - before[0])


def _merged(spans: list[tuple[float, float]]) -> list[tuple[float, float]]:
    merged: list[tuple[float, float]] = []
    for left, right in sorted(spans):
        if merged and left < merged[-1][1] + _GUTTER:
            merged[-1] = (merged[-1][0], max(merged[-1][1], right))
        else:
            merged.append((left, right))
    return merged


def _gutter(lines: Sequence[Line]) -> list[float]:
    """The middle of each empty strip that has a column of prose on at least one side."""
    spans = _merged([(line.left, line.right) for line in lines])
    if len(spans) < 2:
        return []
    prose = [_is_column([line for line in lines if left <= line.left <= right]) for left, right in spans]
    # A table's first column has long lines too, but then there are several narrow ones beside it.
    if len(spans) > 2 and sum(prose) < 2 and not _unaligned(lines, spans):
        return []
    return [
        (a[1] + b[0]) / 2
        for (a, b), sides in zip(pairwise(spans), pairwise(prose), strict=True)
        if any(sides)
    ]


def _is_column(lines: Sequence[Line]) -> bool:
    long = [line for line in lines if len(line.text) >= _COLUMN_LINE and " " in line.text]
    return len(long) >= 2 and sum(len(line.text) for line in long) >= 0.6 * sum(
        len(line.text) for line in lines
    )


def _unaligned(lines: Sequence[Line], spans: list[tuple[float, float]]) -> bool:
    """Whether the widest strip is far wider than a table's column: prose beside a table or a figure."""
    left, right = max(spans, key=lambda span: span[1] - span[0])
    inside = [line for line in lines if left <= line.left <= right]
    return sum(line.right - line.left > 0.9 * (right - left) and len(line.text) > 35 for line in inside) >= 4


def _joined(row: list[Line]) -> Line:
    if len(row) == 1:
        return row[0]
    main = max(row, key=lambda line: len(line.text))
    # Justified text has wide spaces too; a table's gaps are wider still.
    gaps = [after.left - before.right for before, after in pairwise(row)]
    return replace(
        main,
        text=" ".join(line.text for line in row),
        left=row[0].left,
        right=row[-1].right,
        fonts=list(dict.fromkeys([*main.fonts, *(font for line in row for font in line.fonts)])),
        cells=1 + sum(gap > 1.5 * main.size for gap in gaps),
    )
