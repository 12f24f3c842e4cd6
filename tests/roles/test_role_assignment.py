"""The shipped models, on text written for these tests."""

import subprocess
import sys

import polars as pl
import pytest
from polars.testing import assert_frame_equal
from roles.role_frames import sentences

from pincite.errors import PinciteError
from pincite.locations import SHIPPED_MODELS
from pincite.roles.predict import assign_roles
from pincite.roles.settings import RoleSettings
from pincite.roles.thesis import validate_silver
from pincite.silver.cues import find_silver
from pincite.silver.settings import SilverSettings
from pincite.tables import ROLES, SENTENCE_ROLES

BACKGROUND = [
    "Insomnia is a common disorder among shift workers.",
    "However, little is known about its causes.",
]
METHOD = [
    "Nurses were randomly assigned to bright or dim light.",
    "Sleep was measured using wrist actigraphy.",
]
RESULT = [
    "Sleep was significantly longer in the bright group (7.1 vs. 6.2 h, p = 0.01).",
    "No difference was observed in mood scores (Fig. 2).",
]
CONCLUSION = ["Taken together, these findings suggest that bright light may help shift workers to sleep."]
TEXTS = BACKGROUND + METHOD + RESULT + CONCLUSION
EXPECTED = ["background"] * 2 + ["method"] * 2 + ["result"] * 2 + ["conclusion"]
SECTIONS = {"background": BACKGROUND, "methods": METHOD, "results": RESULT, "conclusions": CONCLUSION}


def assigned(frame, ordered=True, **settings):
    return assign_roles(frame, SHIPPED_MODELS, RoleSettings(**settings), ordered=ordered)


@pytest.mark.parametrize(
    "paragraphs",
    [
        [("abstract", None, TEXTS)],
        [("abstract", section, texts) for section, texts in SECTIONS.items()],
        [("body", section, texts) for section, texts in SECTIONS.items()],
        [("body", "other", texts) for texts in SECTIONS.values()],
        [("body", None, TEXTS)],
        [("body", None, [text]) for text in TEXTS],
    ],
    ids=["unstructured abstract", "structured abstract", "body", "no headings", "list", "one a line"],
)
def test_roles_are_found_in_every_layout(paragraphs):
    assert assigned(sentences(paragraphs))["role"].to_list() == EXPECTED


@pytest.mark.parametrize(("text", "role"), list(zip(TEXTS, EXPECTED, strict=True)))
def test_a_single_sentence_gets_its_role(text, role):
    assert assigned(sentences([("body", None, [text])]))["role"].item() == role


def test_a_results_section_also_holds_methods_and_conclusions():
    texts = ["To test this, we incubated the cells with melatonin for 2 h.", *RESULT, *CONCLUSION]
    roles = assigned(sentences([("body", "results", texts)]))["role"]
    assert roles.to_list() == ["method", "result", "result", "conclusion"]


def test_earlier_work_in_a_discussion_is_background():
    texts = ["Previous studies have shown that light suppresses melatonin [4].", *CONCLUSION]
    assert assigned(sentences([("body", "discussion", texts)]))["role"].to_list() == [
        "background",
        "conclusion",
    ]


def test_headings_can_be_ignored():
    misfiled, bare = (sentences([("body", section, TEXTS)]) for section in ("methods", None))
    assert_frame_equal(assigned(misfiled, use_headings=False), assigned(bare))
    assert assigned(misfiled)["p_method"].sum() > assigned(bare)["p_method"].sum()


def test_unordered_sentences_are_judged_alone():
    forward, backward = (
        assigned(sentences([("body", None, t)]), ordered=False) for t in (TEXTS, TEXTS[::-1])
    )
    assert_frame_equal(forward.drop("sentence_id"), backward.drop("sentence_id").reverse(), check_exact=True)


def test_every_row_gets_a_role_and_probabilities():
    paragraphs = [
        ("abstract", None, ["Short."]),
        ("body", "results_discussion", ["", "…", "光 " * 3000]),
        ("caption", None, ["Sleep by group."]),
        ("table", "methods", ["Primer | ACGT"]),
        ("table", None, ["Age | 41 | 43"]),
    ]
    roles = assigned(sentences(paragraphs))

    assert roles.schema == SENTENCE_ROLES
    assert {*roles["role"], *roles["thesis_role"]} <= set(ROLES)
    assert roles["role"].tail(2).to_list() == ["method", "result"]
    assert roles.select(pl.sum_horizontal("^p_.*$")).to_series().to_list() == pytest.approx([1] * 7)


def test_an_article_is_unaffected_by_other_articles_and_by_row_order():
    ours = sentences(
        [("abstract", None, TEXTS), *[("body", None, TEXTS)] * 5, ("body", None, METHOD[:1])], "b"
    )
    others = [sentences([("abstract", None, RESULT * 2), ("body", None, RESULT[:1])], name) for name in "ac"]
    mixed = assigned(pl.concat([ours, *others]).sample(fraction=1, shuffle=True, seed=0))
    assert_frame_equal(
        mixed.filter(pl.col("sentence_id").str.starts_with("b")),
        assigned(ours),
        check_row_order=False,
        check_exact=True,
    )


def test_no_sentences_give_an_empty_table():
    assert assigned(sentences([])).schema == SENTENCE_ROLES


@pytest.mark.parametrize("classifier", ["naive_bayes", "svm"])
def test_the_thesis_classifiers_tell_methods_from_results(classifier):
    texts = ["The data were analyzed using a linear regression method.", RESULT[0]]
    roles = assigned(sentences([("body", None, texts)]), thesis_classifier=classifier)
    assert roles["thesis_role"].to_list() == ["method", "result"]


def test_the_thesis_classifier_can_be_switched_off():
    assert assigned(sentences([("body", None, TEXTS)]), thesis=False)["thesis_role"].is_null().all()


@pytest.mark.parametrize(("thesis", "expected"), [(True, [True, False]), (False, [None, None])])
def test_validation_keeps_only_the_silver_label_that_fits(thesis, expected):
    frame = sentences([("body", None, [RESULT[0], "This result held.", RESULT[0], "This method held."])])
    silver, settings = find_silver(frame, SilverSettings()), RoleSettings(thesis=thesis)
    assert validate_silver(silver, frame, SHIPPED_MODELS, settings)["validated"].to_list() == expected
    assert validate_silver(silver.clear(), frame, SHIPPED_MODELS, settings).shape == (0, 5)


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(PinciteError, match=r"wording\.npz"):
        assign_roles(sentences([("body", None, TEXTS)]), tmp_path, RoleSettings())


def test_prediction_imports_no_training_library():
    code = (
        "import sys, pincite.roles.predict; print({'sklearn', 'spacy', 'scipy.optimize'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
