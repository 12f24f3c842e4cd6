import polars as pl
import pytest
from pydantic import ValidationError
from roles.role_frames import sentences

from pincite.silver.cues import SILVER_SENTENCES, find_silver
from pincite.silver.settings import SilverSettings


def found(paragraphs, **settings):
    return find_silver(sentences(paragraphs), SilverSettings(**settings)).rows()


def test_the_sentence_before_a_cue_takes_its_role():
    texts = ["We froze it.", "This method is cheap.", "It shrank.", "These results surprised us.", "Done."]
    assert found([("body", "results", texts)]) == [
        ("a:0", "method", "This method"),
        ("a:2", "result", "These results"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "This results in loss.",
        "This methodology is new.",
        "This method-specific bias grew.",
        "Given this result, we left.",
    ],
)
def test_a_cue_is_whole_words_at_the_start(text):
    assert found([("body", "results", ["It shrank.", text])]) == []


def test_an_antecedent_may_end_the_paragraph_before_a_figure():
    paragraphs = [
        ("body", "results", ["It shrank."]),
        ("caption", "results", ["Sizes."]),
        ("body", "results", ["This result held."]),
    ]
    assert found(paragraphs) == [("a:0", "result", "This result")]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (("body", "methods"), ("body", "results")),
        (("abstract", None), ("body", None)),
        (("caption", "results"), ("caption", "results")),
        (("table", "results"), ("table", "results")),
    ],
)
def test_a_cue_does_not_reach_into_another_passage(before, after):
    assert found([(*before, ["It shrank."]), (*after, ["This result held."])]) == []


def test_a_cue_does_not_reach_into_another_article():
    first, second = (sentences([("body", None, [text])], text) for text in ("A", "This result held."))
    assert find_silver(pl.concat([first, second]), SilverSettings()).is_empty()


def test_configured_cues_are_literal_and_the_longest_wins():
    cues = {"result": ["This finding", "(a|b)"], "background": ["This finding of others"]}
    texts = ["One.", "This finding of others is old.", "A finding.", "(a|b) holds."]
    assert found([("body", None, texts)], cues=cues) == [
        ("a:0", "background", "This finding of others"),
        ("a:2", "result", "(a|b)"),
    ]


@pytest.mark.parametrize(
    "cues", [{"aim": ["This aim"]}, {"method": [" "]}, {"method": ["So"], "result": ["so"]}]
)
def test_unusable_cues_are_refused(cues):
    with pytest.raises(ValidationError):
        SilverSettings(cues=cues)


@pytest.mark.parametrize("settings", [SilverSettings(), SilverSettings(cues={})])
def test_no_sentences_give_an_empty_table(settings):
    assert find_silver(sentences([]), settings).schema == SILVER_SENTENCES
