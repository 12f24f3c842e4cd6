import itertools

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.naive_bayes import MultinomialNB

from pincite.chain import Chain, fit_chain, forward_backward
from pincite.errors import PinciteError
from pincite.weights import LinearModel, save_arrays

FEATURES = np.random.default_rng(0).poisson(1.0, (30, 5)).astype(float)


@pytest.mark.parametrize("classes", ["ab", "abc"])
@pytest.mark.parametrize("estimator", [LogisticRegression(), MultinomialNB()])
def test_a_stored_classifier_agrees_with_scikit_learn(tmp_path, estimator, classes):
    estimator.fit(FEATURES, list(classes * 15)[:30])
    LinearModel.from_sklearn(estimator, vocabulary=np.arange(5)).save(tmp_path / "m.npz")
    model = LinearModel.load(tmp_path / "m.npz")

    assert model.probabilities(FEATURES) == pytest.approx(estimator.predict_proba(FEATURES), abs=1e-5)
    assert model.predict(FEATURES).tolist() == estimator.predict(FEATURES).tolist()
    assert model.extras["vocabulary"].tolist() == [0, 1, 2, 3, 4]
    assert model.probabilities(FEATURES[:0]).shape == (0, len(classes))


def test_a_regressor_has_one_column():
    ridge = Ridge().fit(FEATURES, np.arange(30))
    assert LinearModel.from_sklearn(ridge).scores(FEATURES)[:, 0] == pytest.approx(ridge.predict(FEATURES))


@pytest.mark.parametrize("content", [None, b"", b"not a model", b"PK\x03\x04cut short"])
def test_a_missing_or_damaged_model_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "m.npz").write_bytes(content)
    with pytest.raises(PinciteError, match=r"m\.npz: cannot read"):
        LinearModel.load(tmp_path / "m.npz")


def test_a_model_of_another_kind_is_refused(tmp_path):
    save_arrays(tmp_path / "m.npz", {"weights": [[1.0]], "bias": [0.0], "classes": ["a"]})
    with pytest.raises(PinciteError, match="lacks transitions"):
        Chain.load(tmp_path / "m.npz")


def test_forward_backward_equals_a_sum_over_every_path():
    rng = np.random.default_rng(1)
    scores, transitions = rng.normal(size=(6, 3)), rng.normal(size=(3, 3))
    first = np.array([True, False, False, True, True, False])
    marginals, counts = np.zeros((6, 3)), np.zeros((3, 3))
    for path in itertools.product(range(3), repeat=6):
        moves = [(path[row - 1], path[row]) for row in (1, 2, 5)]
        weight = np.exp(scores[range(6), path].sum() + sum(transitions[move] for move in moves))
        marginals[range(6), path] += weight
        for move in moves:
            counts[move] += weight
    total = marginals[0].sum()

    found = forward_backward(scores, first, transitions)

    assert found[0] == pytest.approx(marginals / total)
    assert found[1] == pytest.approx(counts / total)
    assert found[2] == pytest.approx(np.log(total))


def test_a_chain_learns_labels_that_only_the_order_gives():
    first = np.tile([True, False, False, False], 20)
    labels = np.tile([0, 1, 0, 1], 20)
    features = first[:, None].astype(float)
    chain = fit_chain(features, first, np.eye(2, dtype=bool)[labels], ("a", "b"), penalty=0.1)
    assert chain.probabilities(features, first).argmax(axis=1).tolist() == labels.tolist()
