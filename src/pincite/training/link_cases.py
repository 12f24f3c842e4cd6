"""The signals of training examples, computed once for all the models that are fitted to them."""

import logging
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pincite.linkage.cited import Candidates
from pincite.linkage.query import Query
from pincite.linkage.scope import find_scope
from pincite.linkage.signals import Prepared, Signals, SignalSource
from pincite.linkage.terms import terms_of
from pincite.text.bm25 import TermIndex, bm25_scores
from pincite.training.link_examples import Examples

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Case:
    dataset: str
    # The cited article's number in its data set. Folds keep an article's citations together.
    group: int
    query: Query
    candidates: Candidates
    relevant: tuple[int, ...]
    signals: Signals
    # The same citation against the wrong article, for some of those that cite a statement.
    wrong: Signals | None


def compute_cases(examples: Examples, source: SignalSource) -> list[Case]:
    @lru_cache(64)
    def article(index: int) -> Prepared:
        return source.prepare(examples.articles[index])

    cases = []
    for group, (candidates, citations) in enumerate(zip(examples.articles, examples.citations, strict=True)):
        for example in citations:
            scope, section = find_scope(example.query, candidates.title, example.section)
            signals, wrong = source.signals(example.query.text, article(group), section), None
            if example.wrong is not None and scope == "sentence":
                wrong = source.signals(example.query.text, article(example.wrong))
            cases.append(
                Case(examples.dataset, group, example.query, candidates, example.relevant, signals, wrong)
            )
        if citations:
            log.info("%s: article %d, %d citations so far", examples.dataset, group + 1, len(cases))
    return cases


@lru_cache(64)
def _index(texts: tuple[str, ...]) -> TermIndex:
    return TermIndex.of([terms_of(text) for text in texts])


def bm25_baseline(query: Query, candidates: Candidates) -> np.ndarray:
    """Stemmed BM25, given the same query and terms as the ranker."""
    return bm25_scores(_index(candidates.texts), [terms_of(query.text)])[0]
