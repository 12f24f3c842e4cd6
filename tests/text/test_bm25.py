from math import log

import bm25s
import numpy as np
import pytest

from pincite.text.bm25 import TermIndex, bm25_scores


def test_a_score_follows_the_formula_worked_by_hand():
    index = TermIndex.of([["gel", "gel", "buffer"], ["buffer"], ["cell", "line"]])
    idf = log(1 + 2.5 / 1.5)
    expected = idf * 2 * 2.2 / (2 + 1.2 * (0.25 + 0.75 * 3 / 2))
    assert bm25_scores(index, [["gel", "unseen"]])[0] == pytest.approx([expected, 0, 0])


def test_scores_equal_bm25s_but_for_its_dropped_constant():
    rng = np.random.default_rng(0)
    words = [f"w{n}" for n in range(30)]
    documents = [rng.choice(words, rng.integers(1, 25)).tolist() for _ in range(60)]
    queries = [rng.choice(words, 8).tolist() for _ in range(5)]
    reference = bm25s.BM25(k1=1.2, b=0.75, method="lucene")
    reference.index(documents, show_progress=False)
    expected = np.array([reference.get_scores(query) for query in queries]) * 2.2
    assert bm25_scores(TermIndex.of(documents), queries) == pytest.approx(expected, rel=1e-5)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("documents", [[], [[]], [[], []]])
def test_a_collection_without_terms_scores_zero(documents):
    assert bm25_scores(TermIndex.of(documents), [["gel"], []]).tolist() == [[0.0] * len(documents)] * 2
