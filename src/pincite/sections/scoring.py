"""The thesis's score of one article (Bugorski 4.2.2)."""

import numpy as np
from numpy.typing import NDArray

from pincite.sections.layout import NO_SECTION, Ints


def weighted_f1(gold: Ints, predicted: Ints) -> NDArray[np.float64]:
    """Each section's F1, weighted by its clauses in `gold`.

    The last axis of `predicted` is the clauses; any others are kept. Clauses with no gold are not scored.
    """
    scored = gold != NO_SECTION
    gold, predicted = gold[scored], predicted[..., scored]
    total = np.zeros(predicted.shape[:-1])
    for section, support in zip(*np.unique(gold, return_counts=True), strict=True):
        chosen = predicted == section
        total += support * 2 * chosen[..., gold == section].sum(axis=-1) / (chosen.sum(axis=-1) + support)
    return total / len(gold)
