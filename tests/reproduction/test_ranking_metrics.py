from itertools import permutations

import ir_measures
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.experiments.ranking_metrics import ndcg_at_k, precision_at_k

quick = settings(max_examples=40)


@quick
@given(st.lists(st.integers(0, 5), min_size=1, max_size=20).filter(any), st.integers(1, 25), st.randoms())
def test_metrics_equal_ir_measures(ratings, k, random):
    scores = random.sample(range(100), len(ratings))
    run = {"q": {str(row): float(score) for row, score in enumerate(scores)}}

    def reference(measure, gains):
        qrels = {"q": {str(row): int(gain) for row, gain in enumerate(gains)}}
        return pytest.approx(ir_measures.calc_aggregate([measure], qrels, run)[measure])

    assert precision_at_k(scores, ratings, k) == reference(ir_measures.P @ k, ratings)
    assert precision_at_k(scores, ratings) == reference(ir_measures.Rprec, ratings)
    assert ndcg_at_k(scores, ratings, k, graded=True) == reference(ir_measures.nDCG @ k, ratings)
    assert ndcg_at_k(scores, ratings, k) == reference(ir_measures.nDCG @ k, [r > 0 for r in ratings])


@pytest.mark.parametrize(("ratings", "published"), [([4, 1, 0, 3], 0.7654), ([0, 5, 0, 1, 1], 0.2961)])
def test_binary_ndcg_gives_the_values_in_the_thesis_tables(ratings, published):
    assert ndcg_at_k(-np.arange(len(ratings)), ratings) == pytest.approx(published, abs=5e-5)


@quick
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3)), min_size=1, max_size=5))
def test_a_tie_scores_the_mean_over_its_orders(rows):
    scores, ratings = map(np.array, zip(*rows, strict=True))
    tie_breaks = [np.array(order) / 10 for order in permutations(range(len(rows)))]
    for metric in (precision_at_k, ndcg_at_k):
        mean = np.mean([metric(scores + tie_break, ratings) for tie_break in tie_breaks])
        assert metric(scores, ratings) == pytest.approx(mean)


def test_a_filtered_sentence_earns_nothing_but_counts_in_k():
    assert precision_at_k([1.0, -np.inf], [3, 3]) == 0.5
    assert ndcg_at_k([1.0, -np.inf], [3, 3]) == pytest.approx(1 / (1 + 1 / np.log2(3)))
