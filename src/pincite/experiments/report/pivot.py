"""Lay out rows of `metrics` as compact tables, whatever experiment they come from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from typing import Any

Row = dict[str, Any]
Key = tuple[str, ...]
DIMENSIONS = ("dataset", "setting", "system", "metric")
MOST_COLUMNS = 8
LEAST_FILLED = 0.7


@dataclass(frozen=True)
class Pivot:
    """Dimensions that vary label the rows or the columns. The others are `constants`."""

    constants: dict[str, str]
    row_dimensions: Key
    column_dimensions: Key
    columns: list[Key]
    # For each row, the metrics rows in each column: as a rule, one or none.
    rows: dict[Key, list[list[Row]]]

    @property
    def headings(self) -> list[list[tuple[str, int]]]:
        """For each column dimension, its labels and how many columns each spans."""
        return [
            [(key[-1], len(list(run))) for key, run in groupby(column[:depth] for column in self.columns)]
            for depth in range(1, len(self.column_dimensions) + 1)
        ]

    @property
    def metrics(self) -> list[str]:
        found = (row["metric"] for cells in self.rows.values() for cell in cells for row in cell)
        return list(dict.fromkeys(found))


def _key(row: Row, dimensions: Iterable[str]) -> Key:
    return tuple(row[dimension] or "" for dimension in dimensions)


def _distinct(rows: Sequence[Row], dimensions: Key) -> list[Key]:
    """In order of first appearance, with keys that start alike together."""
    keys = list(dict.fromkeys(_key(row, dimensions) for row in rows))
    first_seen: dict[Key, int] = {}
    depths = range(1, len(dimensions) + 1)
    places = {key: [first_seen.setdefault(key[:depth], len(first_seen)) for depth in depths] for key in keys}
    return sorted(keys, key=places.__getitem__)


def _column_dimensions(rows: Sequence[Row], varying: Key) -> Key:
    """The choice that needs the fewest rows, of those that are neither too wide nor too empty."""
    heights: dict[Key, float] = {(): len(rows)}
    for across in (choice for size in (1, 2) for choice in combinations(reversed(varying), size)):
        width = len(_distinct(rows, across))
        height = len(_distinct(rows, tuple(name for name in varying if name not in across)))
        if width <= MOST_COLUMNS and len(rows) >= LEAST_FILLED * width * height:
            # Metrics read best side by side, so that layout may be somewhat taller.
            heights[across[::-1]] = height / (2 if "metric" in across else 1)
    return min(heights, key=heights.__getitem__)


def pivot(rows: Sequence[Row]) -> Pivot:
    varying = tuple(name for name in DIMENSIONS if len(_distinct(rows, (name,))) > 1)
    across = _column_dimensions(rows, varying)
    # The coarsest dimension heads the rows, and the metric comes last.
    down = tuple(
        sorted(
            (name for name in varying if name not in across),
            key=lambda name: (name == "metric", len(_distinct(rows, (name,)))),
        )
    )
    columns = _distinct(rows, across)
    cells: dict[Key, list[list[Row]]] = {key: [[] for _ in columns] for key in _distinct(rows, down)}
    for row in rows:
        cells[_key(row, down)][columns.index(_key(row, across))].append(row)
    constants = {name: rows[0][name] for name in DIMENSIONS if name not in varying and rows[0][name]}
    return Pivot(constants, down, across, columns, cells)


def pivots(rows: Sequence[Row]) -> list[Pivot]:
    """One table for each group of metrics that were measured on the same systems and settings.

    Those with published figures come first.
    """
    measured_on: dict[str, set[Key]] = {}
    for row in rows:
        measured_on.setdefault(row["metric"], set()).add(_key(row, DIMENSIONS[:-1]))
    blocks: dict[frozenset[Key], list[Row]] = {}
    groups = {metric: frozenset(keys) for metric, keys in measured_on.items()}
    for row in rows:
        blocks.setdefault(groups[row["metric"]], []).append(row)
    ordered = sorted(blocks.values(), key=lambda block: all(row.get("published") is None for row in block))
    return list(map(pivot, ordered))
