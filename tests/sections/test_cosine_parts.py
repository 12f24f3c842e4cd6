import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError
from sections.made_up_articles import frame, written
from sklearn.metrics import f1_score

from pincite.sections.configuration import EVERY_FILTER, Filters, Weighting
from pincite.sections.cosine import cosines, vote
from pincite.sections.filters import REMOVED, filter_vocabulary
from pincite.sections.layout import NO_SECTION, lay_out
from pincite.sections.scoring import weighted_f1
from pincite.sections.settings import SectionSettings
from pincite.sections.terms import word_streams


def test_the_96_filter_sets_have_names_that_read_back():
    assert len({filters.name for filters in EVERY_FILTER}) == 96
    assert all(Filters.parse(filters.name) == filters for filters in EVERY_FILTER)
    assert Filters.parse("stop_word + lower_case+punctuation").name == "POS_JUNK"


@pytest.mark.parametrize(
    ("filters", "message"),
    [("stemm", "unknown filter 'stemm'"), ("merge_tags+drop_tags", "exclude each other")],
)
def test_the_config_refuses_filters_that_make_no_sense(filters, message):
    with pytest.raises(ValidationError, match=message):
        SectionSettings(filters=filters)


@pytest.mark.parametrize(
    ("filters", "first", "second"),
    [
        ("lower_case", ("Blood", "NN"), ("blood", "NN")),
        ("stem", ("saturated", "JJ"), ("saturating", "JJ")),
        ("merge_tags", ("set", "VBD"), ("set", "VBN")),
        ("drop_tags", ("set", "VB"), ("set", "NN")),
    ],
)
def test_only_its_own_filter_makes_a_pair_of_words_equal(filters, first, second):
    for name in ("none", "lower_case", "stem", "merge_tags", "drop_tags"):
        a, b = filter_vocabulary([first, second], Filters.parse(name))
        assert (a == b) == (name == filters or (name, filters) == ("drop_tags", "merge_tags"))


@pytest.mark.parametrize(
    ("filters", "removed"),
    [("punctuation", [",", "(", "–"]), ("symbol", ["±", "%", "<"]), ("stop_word", ["The", "of"])],
)
def test_each_removing_filter_takes_only_its_own_tokens(filters, removed):
    tokens = [",", "(", "–", "±", "%", "<", "The", "of", "0.5", "-1", "β", "p53"]
    numbers = filter_vocabulary([(token, "") for token in tokens], Filters.parse(filters))
    assert [token for token, number in zip(tokens, numbers, strict=True) if number == REMOVED] == removed


@pytest.mark.parametrize(("repeats", "joined"), [(6, False), (7, True)])
def test_seven_uses_make_a_fixed_expression_that_also_replaces_its_lone_head(repeats, joined):
    article = [
        written("abstract", None, "cell grows/VBZ"),
        *[written("body", "results", "stem cell")] * repeats,
    ]
    (stream,) = word_streams(lay_out(frame({"a": article})), Filters(), fixed_expressions=True)
    lone_head, _, *body = stream.terms
    assert (body == [lone_head] * repeats) == joined


def test_a_fractional_exponent_takes_a_root_of_each_count():
    article = [written("abstract", None, "x y"), written("body", "results", "x x x x y z")]
    corpus = lay_out(frame({"a": article}))
    streams = word_streams(corpus, Filters(), fixed_expressions=False)
    (scores,) = cosines(corpus.articles, streams, ["words"], [Weighting(0.5, inverse=False)])
    # (1, 1, 0) against (2, 1, 1)
    assert scores == pytest.approx(3 / (2**0.5 * 6**0.5))


def test_the_vote_takes_the_majority_then_the_earliest_voter_and_ignores_abstentions():
    answers = np.array([[0, 2, 2, 1, 2], [3, 1, 1, 3, 0], [-1, -1, -1, 4, 2], [-1] * 5])
    assert vote(answers).tolist() == [2, 3, 4, NO_SECTION]


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(-1, 4)), min_size=1, max_size=20))
def test_weighted_f1_agrees_with_scikit_learn(pairs):
    gold, predicted = np.array(pairs).T
    expected = f1_score(gold, predicted, average="weighted", zero_division=0)
    assert weighted_f1(gold, predicted) == pytest.approx(expected)


def test_a_clause_with_no_heading_is_not_scored():
    assert weighted_f1(np.array([0, NO_SECTION, 2]), np.array([0, 0, 2])) == 1
