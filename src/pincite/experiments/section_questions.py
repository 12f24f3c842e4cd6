"""Two questions that Bugorski leaves open: a fractional term-frequency exponent, and a vote."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from pincite.experiments.intervals import mean_with_interval
from pincite.experiments.section_grid import answers, article_scores
from pincite.sections.configuration import CLASSIFIERS, WEIGHTINGS, Filters, Weighting
from pincite.sections.cosine import vote
from pincite.sections.layout import Corpus
from pincite.weights import Floats

EXPONENTS = (0, 0.25, 0.5, 0.75, 1)
_FILTERS = ("none", "ALL")
# Ties go to the classifier that the thesis ranks higher (Table 4.10).
_VOTERS = [
    CLASSIFIERS.index(name)
    for name in ("clause_triplet", "clause", "sentence_triplet", "bottom_up", "section_blob")
]


def exponent_effects(corpus: Corpus) -> Iterator[dict[str, Any]]:
    """Section 4.3.4: counts raised to a power between 0 (binary) and 1 (term frequency)."""
    weightings = [Weighting(exponent, inverse=False) for exponent in EXPONENTS]
    for filters in _FILTERS:
        found = answers(corpus, Filters.parse(filters), feature_sets=["words"], weightings=weightings)
        scores = article_scores(corpus, found)[0]
        for (c, classifier), (e, exponent) in product(enumerate(CLASSIFIERS), enumerate(EXPONENTS)):
            setting = f"exponent {exponent}, words, {filters}"
            yield from _compared(classifier, setting, scores[e, c], "binary", scores[0, c] if e else None)


def vote_effects(corpus: Corpus) -> Iterator[dict[str, Any]]:
    """Section 5.5: the majority of the five classifiers, against the best of them."""
    for filters in _FILTERS:
        found = answers(corpus, Filters.parse(filters), feature_sets=["words"])
        singles = article_scores(corpus, found)[0]
        voted = article_scores(corpus, [vote(article[..., _VOTERS])[..., None] for article in found])[0, :, 0]
        for weighting, single, together in zip(WEIGHTINGS, singles, voted, strict=True):
            best = single.mean(axis=1).argmax()
            yield from _compared(
                "vote", f"{weighting}, words, {filters}", together, CLASSIFIERS[best], single[best]
            )


def _compared(
    system: str, setting: str, scores: Floats, name: str, rival: Floats | None
) -> Iterator[dict[str, Any]]:
    yield {"system": system, "setting": setting, "metric": "f1", **mean_with_interval(scores)}
    if rival is not None:
        change = mean_with_interval(scores - rival)
        yield {"system": system, "setting": f"{setting}, against {name}", "metric": "f1_change", **change}
