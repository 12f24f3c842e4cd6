import random

import polars as pl
import pytest
from polars.testing import assert_frame_equal
from sections.made_up_articles import frame, random_article, written

from pincite.errors import PinciteError
from pincite.experiments.sections import score_default
from pincite.locations import SHIPPED_MODELS
from pincite.sections.layout import MAX_ABSTRACT_SENTENCES
from pincite.sections.predict import ABSTRACT_CLAUSES, classify_clauses
from pincite.sections.settings import SectionSettings
from pincite.tables import SENTENCES
from pincite.training.sections import train_sections

ABSTRACT = [
    written("abstract", "background", "Little is/VBZ known/VBN about/IN sleep in/IN young/JJ fish ./."),
    written("abstract", "methods", "Larvae/NNS were/VBD randomly/RB assigned/VBN to/TO two/CD tanks/NNS ./."),
    written(
        "abstract", "results", "Rest was/VBD significantly/RB shorter/JJR ;/: | growth fell/VBD 12/CD % ./."
    ),
    written(
        "abstract", "conclusions", "Findings/NNS suggest/VBP that/IN lamps/NNS may/MD harm/VB stocks/NNS ./."
    ),
]
BODY = [
    written("body", "background", "Sleep in/IN young/JJ fish is/VBZ poorly/RB known/VBN"),
    written("body", "methods", "Larvae/NNS were/VBD assigned/VBN to/TO tanks/NNS"),
    written("body", "results_discussion", "Rest was/VBD shorter/JJR | growth fell/VBD"),
    written("body", "conclusions", "Lamps/NNS may/MD harm/VB stocks/NNS"),
]
ARTICLE = frame({"a": ABSTRACT + BODY})
SECTIONS = ["background", "methods", "results", "results", "conclusions"]
PREDICTED = ["sentence_id", "clause", "predicted_section", "confidence", "cosine_section"]


def test_each_clause_has_its_offsets_its_heading_and_both_answers():
    clauses = classify_clauses(ARTICLE)
    assert clauses.filter(sentence_id="a:2").select("clause", "start", "stop", "text").rows() == [
        (0, 0, 32, "Rest was significantly shorter ;"),
        (1, 33, 51, "growth fell 12 % ."),
    ]
    for column in ("heading_section", "predicted_section", "cosine_section"):
        assert clauses[column].to_list() == SECTIONS


def test_headings_and_paragraphs_of_the_abstract_change_no_answer():
    in_abstract = pl.col("part") == "abstract"
    plain = ARTICLE.with_columns(
        section=pl.when(~in_abstract).then("section"), heading=pl.lit(""), paragraph=0
    )
    found = classify_clauses(plain)
    assert found["heading_section"].null_count() == len(found)
    assert_frame_equal(found.select(PREDICTED), classify_clauses(ARTICLE).select(PREDICTED), check_exact=True)


@pytest.mark.parametrize("use_order", [False, True])
def test_reversing_the_abstract_matters_only_when_order_is_used(use_order):
    forward, backward = (
        classify_clauses(frame({"a": abstract + BODY}), settings=SectionSettings(use_order=use_order))
        .select("text", "predicted_section", "confidence")
        .sort("text")
        for abstract in (ABSTRACT, ABSTRACT[::-1])
    )
    assert forward.equals(backward) != use_order


def test_other_articles_in_the_frame_change_no_answer():
    settings = SectionSettings(weighting="tf_icf", feature_set="hybrid", fixed_expressions=True)
    articles = {f"r{seed}": random_article(seed) for seed in range(6)}
    alone = [classify_clauses(frame({name: rows}), settings=settings) for name, rows in articles.items()]
    assert_frame_equal(
        classify_clauses(frame(articles), settings=settings), pl.concat(alone), check_exact=True
    )


def test_cosine_section_follows_the_configuration():
    article = frame(
        {
            "a": [
                written("abstract", None, "Zinc binds/VBZ"),
                written("body", "methods", "zinc binding/VBG"),
                written("body", "results", "Zinc levels fell/VBD"),
            ]
        }
    )
    choices = [SectionSettings(), SectionSettings(filters="none"), SectionSettings(cosine=False)]
    answers = [classify_clauses(article, settings=choice)["cosine_section"].item() for choice in choices]
    assert answers == ["methods", "results", None]


@pytest.mark.parametrize(("tf_exponent", "section"), [(1, "results"), (0.5, "methods")])
def test_the_exponent_damps_repeated_words(tf_exponent, section):
    # Methods and results have cosines 0.86 and 0.95 with the counts, and 0.95 and 0.87 with their roots.
    body = [written("body", "methods", "x x x x y"), written("body", "results", "x x x y y y v w")]
    settings = SectionSettings(weighting="tf", tf_exponent=tf_exponent, filters="none")
    clauses = classify_clauses(frame({"a": [written("abstract", None, "x y"), *body]}), settings=settings)
    assert clauses["cosine_section"].item() == section


def test_an_abstract_with_no_body_is_still_structured():
    clauses = classify_clauses(frame({"a": ABSTRACT}))
    assert clauses["predicted_section"].to_list() == SECTIONS
    assert clauses["cosine_section"].null_count() == len(clauses)


def test_an_endless_abstract_is_not_compared_with_the_body():
    clauses = classify_clauses(frame({"a": ABSTRACT[:1] * (MAX_ABSTRACT_SENTENCES + 1) + BODY}))
    assert clauses["cosine_section"].null_count() == len(clauses) == MAX_ABSTRACT_SENTENCES + 1


def test_a_trial_registration_has_no_clauses():
    article = frame({"a": [*ABSTRACT, written("abstract", "other", "Registry 123/CD"), *BODY]})
    clauses = classify_clauses(article.with_columns(linkable=pl.col("section") != "other"))
    assert clauses["predicted_section"].to_list() == SECTIONS


@pytest.mark.parametrize(
    "sentences", [SENTENCES.to_frame(), frame({"a": BODY})], ids=["empty", "no abstract"]
)
def test_without_abstracts_there_are_no_clauses(sentences):
    assert_frame_equal(classify_clauses(sentences), ABSTRACT_CLAUSES.to_frame())


def echoing_corpus(names):
    """Only the body tells an abstract sentence's section: its words are random, and its place too."""
    articles = {}
    for name in names:
        rng = random.Random(name)
        texts = {
            s: " ".join("".join(rng.choices("bcdfgh", k=6)) for _ in range(5))
            for s in dict.fromkeys(SECTIONS)
        }
        abstract = [
            written("abstract", section, text) for section, text in rng.sample(list(texts.items()), 4)
        ]
        articles[name] = abstract + [written("body", section, text) for section, text in texts.items()]
    return frame(articles)


def test_training_learns_to_use_the_body(tmp_path):
    train_sections(echoing_corpus(f"train{n}" for n in range(30)), tmp_path / "sections")
    metrics = score_default(echoing_corpus(f"test{n}" for n in range(20)), tmp_path).filter(metric="f1")
    scores = {
        (system, setting): f1 for system, setting, f1 in metrics.select("system", "setting", "value").rows()
    }
    assert scores["default sections", "without order"] == 1
    assert scores["default sections, abstract alone", "with order"] < 0.5
    assert scores["position only", "with order"] < 0.5
    assert {path.name for path in (tmp_path / "sections").iterdir()} == {
        path.name for path in (SHIPPED_MODELS / "sections").iterdir()
    }


@pytest.mark.parametrize("size", [0, 5])
def test_training_says_when_the_corpus_is_too_small(tmp_path, size):
    with pytest.raises(PinciteError, match="too small to train the sections model"):
        train_sections(echoing_corpus(f"train{n}" for n in range(size)), tmp_path)
