import random

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from roles.role_frames import WORDS, sentences, toy_corpus, toy_role_sets, toy_texts
from sklearn.metrics import f1_score

from pincite.errors import PinciteError
from pincite.experiments.role_metrics import headline, role_rows
from pincite.experiments.roles import score_roles
from pincite.experiments.thesis_roles import compare_role_features, reproduce_role_tables
from pincite.roles.predict import assign_roles
from pincite.roles.settings import RoleSettings
from pincite.silver.cues import find_silver
from pincite.silver.settings import SilverSettings
from pincite.tables import ROLES
from pincite.training.corpus import is_held_out
from pincite.training.role_data import RoleCorpus, evenly_sampled, read_author_silver, read_scidt
from pincite.training.role_scores import weighted_f1
from pincite.training.roles import train_roles
from pincite.training.thesis_roles import train_thesis_roles

ROLE_SETS = toy_role_sets()


def role_corpus(frame, **options):
    return RoleCorpus.of(frame, find_silver(frame, SilverSettings()), ROLE_SETS, RoleSettings(**options))


def train(frame, models):
    corpus = role_corpus(frame)
    train_roles(corpus, models / "roles")
    train_thesis_roles(corpus, models / "thesis_roles", RoleSettings())
    return models


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return train(toy_corpus(30), tmp_path_factory.mktemp("models"))


def toy_roles(models, part):
    texts = [toy_texts(role, 1, random.Random(7))[0] for role in WORDS]
    return assign_roles(sentences([(part, None, texts)]), models, RoleSettings())


@pytest.mark.parametrize("part", ["abstract", "body"])
def test_both_models_learn_the_words_of_their_corpus(models, part):
    roles = toy_roles(models, part)
    assert roles["role"].to_list() == roles["thesis_role"].to_list() == list(WORDS)


def test_training_twice_gives_the_same_bytes(models, tmp_path):
    train(toy_corpus(30), tmp_path)
    files = [path.relative_to(models) for path in models.glob("*/*")]
    assert len(files) == 9
    assert all((models / file).read_bytes() == (tmp_path / file).read_bytes() for file in files)


def test_a_corpus_without_structured_abstracts_still_labels_abstracts(tmp_path):
    train(toy_corpus(30, structured=False), tmp_path)
    assert toy_roles(tmp_path, "abstract")["role"].to_list() == list(WORDS)
    assert "- 0 structured abstracts" in (tmp_path / "roles" / "card.md").read_text()


def test_held_out_articles_give_no_training_sentence():
    corpus = role_corpus(toy_corpus(30))
    assert len(corpus.held_out)
    assert not any(map(is_held_out, [*corpus.training["article_id"], *corpus.own_silver["article_id"]]))


@pytest.mark.parametrize(
    ("frame", "options", "cause"),
    [
        (toy_corpus(3), {}, "silver sentences, and roles.min_silver asks for 50"),
        (sentences([]), {"min_silver": 0}, "under known headings are none"),
        (toy_corpus(4), {"min_silver": 0}, "have a body with headings"),
    ],
)
def test_a_corpus_that_is_too_small_is_refused_with_the_cause(frame, options, cause):
    with pytest.raises(PinciteError, match=f"too small.*{cause}"):
        role_corpus(frame, **options)


def test_a_corpus_that_is_merely_small_is_said_to_be():
    assert "too small to match the shipped models" in role_corpus(toy_corpus(30)).summary()


def test_sampling_caps_each_label_and_spreads_through_the_frame():
    frame = pl.DataFrame({"role": ["a"] * 6 + ["b"], "row": range(7)})
    assert evenly_sampled(frame, "role", 2)["row"].to_list() == [0, 3, 6]


def test_scidt_paragraphs_and_labels_are_read(tmp_path):
    (tmp_path / "s.txt").write_text("to see why\tgoal\nhm\tnone\n\nit may bind .\thypothesis\n")
    assert read_scidt(tmp_path / "s.txt").select("article_id", "role").rows() == [
        ("s-0", "method"),
        ("s-0", None),
        ("s-1", "conclusion"),
    ]


def test_the_authors_file_is_read_and_a_bad_line_is_named(tmp_path):
    path = tmp_path / "MRCdataWithTense.csv"
    path.write_text('So  " it grew .,false,true,result\n')
    assert read_author_silver(tmp_path).rows() == [('So " it grew .', "result")]
    path.write_text("It grew .,false,true,result\nIt grew .\n")
    with pytest.raises(PinciteError, match="line 2"):
        read_author_silver(tmp_path)


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from(ROLES), st.sampled_from(ROLES)), min_size=1, max_size=20))
def test_weighted_f1_agrees_with_scikit_learn_and_skips_unlabelled_rows(pairs):
    gold, predicted = map(list, zip(*pairs, strict=True))
    expected = pytest.approx(f1_score(gold, predicted, average="weighted", zero_division=0))
    assert weighted_f1([*gold, None], [*predicted, "method"]) == expected
    assert headline(role_rows(gold, predicted))["value"] == expected


def test_intervals_resample_whole_articles():
    gold, predicted = ["method"] * 40, ["method"] * 20 + ["result"] * 20
    row = headline(role_rows(gold, predicted, pl.Series(["a"] * 20 + ["b"] * 20)))
    assert (row["low"], row["value"], row["high"]) == pytest.approx((0, 2 / 3, 1))


@pytest.mark.filterwarnings("ignore:The least populated class")
def test_the_tables_put_published_figures_beside_the_corpus_that_the_thesis_used():
    metrics, verdicts = reproduce_role_tables(ROLE_SETS, toy_corpus(10))
    averages = metrics.filter(pl.col("setting").str.ends_with("average"), metric="f1", system="svm")

    assert set(averages.select("thesis_table", "setting", "published").rows()) == {
        ("houngbo-6.3", "unfiltered, 3 roles, average", 0.604),
        ("houngbo-6.3", "filtered, 3 roles, average", None),
        ("houngbo-6.4", "unfiltered, 3 roles, average", None),
        ("houngbo-6.4", "filtered, 3 roles, average", 0.987),
        ("houngbo-6.5", "unfiltered, 4 roles, average", None),
        ("houngbo-6.5", "filtered, 4 roles, average", 0.95),
    }
    assert averages["value"].min() > 0.8
    assert verdicts["verdict"].to_list() == ["differs", *["data substituted"] * 4]


def test_every_measure_and_kind_of_term_separates_the_toy_roles():
    metrics = compare_role_features(ROLE_SETS, toy_corpus(10))
    assert len(metrics) == 2 * (2 * 6 + 7)
    assert metrics["value"].min() > 0.8


def test_models_are_scored_with_headings_hidden(models):
    # Every heading is wrong, so a system that could see them would agree with them.
    rotated = {
        "background": "methods",
        "methods": "results",
        "results": "conclusions",
        "conclusions": "background",
    }
    misfiled = toy_corpus(3).with_columns(pl.col("section").replace(rotated))
    metrics = score_roles(ROLE_SETS, {"right": toy_corpus(3), "wrong": misfiled}, models)
    scores = metrics.filter(system="default", setting="roles of abstracts, average")
    assert scores.select("dataset", "value").rows() == [("right", 1), ("wrong", 0)]
