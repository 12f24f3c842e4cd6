"""Houngbo's measures of how well a term tells the classes apart (section 5.4)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from pincite.roles.settings import Selection
from pincite.weights import Floats


@dataclass(frozen=True)
class TermCounts:
    """How many sentences of each class hold each term (terms by classes), and each class's size."""

    holding: Floats
    sizes: Floats

    @classmethod
    def of(cls, counts: csr_array, labels: NDArray[np.str_]) -> Self:
        members = (labels[:, None] == np.unique(labels)).astype(float)
        return cls((counts > 0).T @ members, members.sum(axis=0))

    @property
    def prior(self) -> Floats:
        """P(i)"""
        return self.sizes / self.sizes.sum()

    @property
    def frequency(self) -> Floats:
        """F(t), as a column."""
        return self.holding.sum(axis=1, keepdims=True) / self.sizes.sum()

    @property
    def posterior(self) -> Floats:
        """p(i|t)"""
        return _shares(self.holding)


def _shares(counts: Floats) -> Floats:
    totals = counts.sum(axis=-1, keepdims=True)
    return counts / np.where(totals > 0, totals, 1)


def _entropy(shares: Floats) -> Floats:
    return -(shares * np.log(np.where(shares > 0, shares, 1))).sum(axis=-1)


def gini(terms: TermCounts) -> Floats:
    """Equations 5.3 and 5.4: normalised for the classes' sizes."""
    return (_shares(terms.posterior / terms.prior) ** 2).sum(axis=1)


def information_gain(terms: TermCounts) -> Floats:
    """The fall in class entropy on learning whether the term is present.

    Equation 5.5 as printed has p(i|t) for P(i) in its first sum and 1 - p(i|t) for p(i|not t) in its last.
    """
    present, absent = _entropy(terms.posterior), _entropy(_shares(terms.sizes - terms.holding))
    frequency = terms.frequency[:, 0]
    return _entropy(terms.prior) - frequency * present - (1 - frequency) * absent


def pointwise_information(terms: TermCounts) -> Floats:
    """Equation 5.6. One sentence, shared out by the prior, is added so that no class gives minus infinity."""
    return np.log(_shares(terms.holding + terms.prior) / terms.prior)


def chi_squared(terms: TermCounts) -> Floats:
    """Equation 5.9, for each class. A term that is in every sentence, or none, scores zero."""
    frequency, prior = terms.frequency, terms.prior
    spread = frequency * (1 - frequency) * prior * (1 - prior)
    gap = terms.sizes.sum() * frequency**2 * (terms.posterior - prior) ** 2
    return np.divide(gap, spread, out=np.zeros_like(gap), where=spread > 0)


MEASURES: dict[Selection, Callable[[TermCounts], Floats]] = {
    "chi_squared": lambda terms: (chi_squared(terms) * terms.prior).sum(axis=1),  # 5.10
    "chi_squared_max": lambda terms: chi_squared(terms).max(axis=1),  # 5.11
    "mutual_information": lambda terms: (pointwise_information(terms) * terms.prior).sum(axis=1),  # 5.7
    "mutual_information_max": lambda terms: pointwise_information(terms).max(axis=1),  # 5.8
    "information_gain": information_gain,
    "gini": gini,
}


def select_terms(
    terms: TermCounts, measure: Selection, limit: int, min_sentences: int = 3
) -> NDArray[np.intp]:
    """The columns of the best terms, in order of column. Of two equal terms the commoner wins."""
    sentences = terms.holding.sum(axis=1)
    ranking = np.lexsort((-sentences, -MEASURES[measure](terms).round(10)))
    return np.sort(ranking[sentences[ranking] >= min_sentences][:limit])
