"""The decorator that registers a feature by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from numpy.typing import NDArray

from pincite.features.texts import Pairs

Matrix = NDArray[Any]
Compute = Callable[[Pairs], Matrix]
# The first three are Houngbo's (section 8.3), and make up his regressions' feature sets.
Group = Literal["distance", "knowledge", "corpus", "added"]


@dataclass(frozen=True)
class Feature:
    name: str
    compute: Compute
    group: Group
    columns: tuple[str, ...]
    model: str | None


REGISTERED: dict[str, Feature] = {}


def _place(feature: Feature) -> tuple[int, str]:
    return get_args(Group).index(feature.group), feature.compute.__module__


def feature(
    group: Group = "added", *, columns: Sequence[str] = (), model: str | None = None
) -> Callable[[Compute], Compute]:
    """Register a function under its own name, which becomes a column of pair_features.

    `columns` are those of tables.ANNOTATED that it reads besides the text, and `model` is the folder
    that it reads in `pairs.models`. A change to either makes the cache compute the feature again.
    """

    def register(compute: Compute) -> Compute:
        name = compute.__name__
        if name in REGISTERED or name in ("citation_id", "sentence_id"):
            raise ValueError(f"pair_features already has a column called {name}")
        REGISTERED[name] = Feature(name, compute, group, tuple(columns), model)
        # Reinserted in a fixed order, so that the columns do not follow the order of imports.
        for each in sorted(REGISTERED.values(), key=_place):
            REGISTERED[each.name] = REGISTERED.pop(each.name)
        return compute

    return register
