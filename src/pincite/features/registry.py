"""The decorator that registers a feature by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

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
        return compute

    return register
