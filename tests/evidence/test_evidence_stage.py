import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

from pincite.analyse.words import split_words
from pincite.evidence.flags import NUMBER_FLAGS, flag_numbers
from pincite.evidence.ranking import EVIDENCE, find_evidence
from pincite.evidence.settings import EvidenceSettings
from pincite.experiments.evidence import evaluate_evidence, first_relevant_rank
from pincite.locations import SHIPPED_MODELS
from pincite.tables import SENTENCES, table
from pincite.training.evidence import train_evidence
from pincite.training.evidence_inference import load_evidence_pairs


def article(*rows, article_id="a"):
    """Rows of part, section and text; the "other" section is not linkable."""
    return table(
        (
            {"sentence_id": f"{article_id}:{at}", "article_id": article_id, "position": at, "paragraph": at}
            | {"part": part, "section": section, "subheading": "", "linkable": section != "other"}
            | {"text": text, "markers": [], "words": split_words(text)[0]}
            for at, (part, section, text) in enumerate(rows)
        ),
        SENTENCES,
    )


def ranked(sentences, clauses=None, models=SHIPPED_MODELS, **settings):
    evidence = find_evidence(sentences, models, EvidenceSettings(**settings), clauses)
    return [int(each.split(":")[1]) for each in evidence["sentence_id"]]


def test_a_shared_number_decides_between_like_sentences():
    sentences = article(
        ("abstract", "results", "Sleep fell by 38%."),
        ("body", "results", "Sleep fell by 12.1% in adults."),
        ("body", "results", "Sleep fell by 37.8% in larvae."),
    )
    assert ranked(sentences) == [2, 1]


def test_an_abbreviation_matches_its_long_form():
    sentences = article(
        ("abstract", "results", "Heart rate rose."),
        ("body", "methods", "We recorded heart rate (HR)."),
        ("body", "results", "Weight rose."),
        ("body", "results", "HR rose."),
    )
    assert ranked(sentences)[0] == 3


@pytest.mark.parametrize(("section", "best"), [("methods", 1), ("results", 2)])
def test_an_unstructured_abstract_follows_its_predicted_sections(section, best):
    text = "Larvae swam in dim light."
    sentences = article(("abstract", None, text), ("body", "methods", text), ("body", "results", text))
    assert (
        ranked(sentences, pl.DataFrame({"sentence_id": ["a:0"], "predicted_section": [section]}))[0] == best
    )


def test_unrelated_and_unlinkable_sentences_are_never_evidence():
    sentences = article(
        ("abstract", "results", "Sleep fell."),
        ("body", "results", "The tanks were blue."),
        ("body", "other", "Sleep fell, says the funder."),
    )
    assert ranked(sentences) == []


def test_a_table_row_is_added_when_the_prose_lacks_the_numbers():
    sentences = article(
        ("abstract", "results", "Sleep fell from 41.5 to 28.3 minutes."),
        ("body", "results", "Sleep fell."),
        ("table", "results", "Weight | 41.5 | 40.9"),
        ("table", "results", "Sleep | 41.5 | 28.3"),
    )
    assert ranked(sentences) == [1, 3]
    assert ranked(sentences, tables=False) == [1]


def test_evidence_does_not_depend_on_other_articles():
    first = article(
        ("abstract", None, "Sleep fell."), ("body", None, "Sleep fell a lot."), ("body", None, "Sleep.")
    )
    second = article(("abstract", None, "Sleep rose."), ("body", None, "Sleep rose."), article_id="b")
    alone, together = (
        find_evidence(each, SHIPPED_MODELS, EvidenceSettings())
        for each in (first, pl.concat([second, first]))
    )
    assert_frame_equal(together.tail(2), alone)


@pytest.mark.parametrize(
    "rows",
    [
        [],
        [("abstract", None, "Sleep fell by 38%.")],
        [("body", None, "Sleep fell by 38%.")],
        [("abstract", None, "…"), ("body", None, "?")],
    ],
)
def test_an_article_with_nothing_to_compare_gives_empty_tables(rows):
    assert_frame_equal(find_evidence(article(*rows), SHIPPED_MODELS, EvidenceSettings()), EVIDENCE.to_frame())
    assert_frame_equal(flag_numbers(article(*rows)), NUMBER_FLAGS.to_frame())


def test_only_a_number_found_nowhere_else_is_flagged():
    sentences = article(
        ("abstract", "results", "Of 64 fish seen in 2019, 38% slept 7.5 h and 99% ate (p < 0.05)."),
        ("abstract", "other", "Grant 7712 paid."),
        ("body", "methods", "Sixty-four fish were kept."),
        ("caption", "results", "37.9% slept."),
        ("table", "results", "Hours | 7.46"),
    )
    assert flag_numbers(sentences).rows() == [("a:0", "99", 45, 47)]


def test_a_tie_counts_against_the_ranker():
    assert first_relevant_rank(np.array([3.0, 1, 1, 0]), np.array([False, True, False, True])) == 3


@pytest.fixture
def trials(tmp_path):
    """Twelve trials in which the doctors marked the sentence with fewer words in common."""
    claim, marked = (
        "Melatonin lengthened sleep in the older patients.",
        "Sleep was significantly longer than with placebo.",
    )
    rows = [
        ("abstract", "results", claim),
        *[("body", "background", "Melatonin may lengthen sleep in the older patients.")] * 3,
    ]
    rows.append(("body", "results", marked))
    spans = [
        {"PMCID": id_, "PromptID": id_, "Valid Label": "True", "Valid Reasoning": valid, "Annotations": span}
        for id_ in range(12)
        for valid, span in (("True", claim), ("True", marked.upper()), ("False", rows[1][2]))
    ]
    pl.DataFrame(spans).write_csv(tmp_path / "v2_annotations.csv")
    return tmp_path, pl.concat(article(*rows, article_id=f"PMC{id_}") for id_ in range(12))


def test_accepted_spans_are_found_by_their_text(trials):
    assert load_evidence_pairs(*trials).filter(article_id="PMC3").rows() == [("PMC3", "PMC3:0", "PMC3:4")]


def test_training_learns_what_was_marked(trials, tmp_path):
    train_evidence(*trials, tmp_path / "evidence")
    assert ranked(trials[1].filter(article_id="PMC3"), models=tmp_path, top=1) == [4]
    metrics = evaluate_evidence(*trials).filter(setting="all articles", metric="hit_at_3")
    assert dict(metrics.select("system", "value").rows()) == {"bm25": 0, "default": 1}
