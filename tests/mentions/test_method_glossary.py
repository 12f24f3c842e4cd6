import polars as pl
import pytest
from polars.testing import assert_frame_equal

from pincite.mentions.extract import MENTIONS
from pincite.mentions.glossary import METHOD_USES, METHODS, build_glossary
from pincite.mentions.naming import normal_forms
from pincite.mentions.terms import normalise


@pytest.fixture(scope="module")
def found(article, mentions):
    return mentions(
        article(
            "Flow cytometry has a long history.",
            "Flow cytometry was used to count the living cells in each of the cultures.",
            article_id="a",
        ),
        article("We did flow cytometry (FCM).", "FCM and flow cytometry analysis agreed.", article_id="b"),
        article("We used flow cytometry and Western blotting.", article_id="c"),
    )


def test_spellings_and_abbreviations_of_a_method_share_an_entry(found):
    methods, uses = build_glossary(found.lazy())
    entry = methods.row(0, named=True)
    method_id = entry.pop("method_id")
    assert entry == {
        "name": "flow cytometry",
        "variants": ["flow cytometry analysis"],
        "abbreviations": ["FCM"],
        "usage_sentence_id": "a:1",
        "article_count": 3,
        "mention_count": 7,
    }
    assert methods["name"][1] == "Western blotting"
    assert uses.filter(method_id=method_id)["sentence_id"].to_list() == ["a:0", "a:1", "b:0", "b:1", "c:0"]


def test_the_order_of_mentions_does_not_matter(found):
    for ours, theirs in zip(
        build_glossary(found.lazy()), build_glossary(found.reverse().lazy()), strict=True
    ):
        assert_frame_equal(ours, theirs)


def test_a_method_keeps_its_id_when_articles_are_added(found):
    alone = build_glossary(found.filter(article_id="a").lazy()).methods
    assert alone["method_id"][0] == build_glossary(found.lazy()).methods["method_id"][0]


def test_no_mentions_give_empty_tables():
    methods, uses = build_glossary(MENTIONS.to_frame().lazy())
    assert (methods.schema, uses.schema, methods.height, uses.height) == (METHODS, METHOD_USES, 0, 0)


def test_a_following_this_method_sentence_gives_the_usage_and_an_alias_a_variant(article, mentions):
    sentences = article(
        "One choice is Western blotting, also known as the protein immunoblot, in its usual form.",
        "This method detects one protein in a mixture by its size and by the binding of an antibody.",
    )
    only_first = mentions(sentences).filter(text="Western blotting")
    assert build_glossary(only_first.lazy()).methods["variants"].to_list() == [["protein immunoblot"]]
    simple = article("One choice is Western blotting.", sentences["text"][1])
    assert build_glossary(mentions(simple).lazy()).methods["usage_sentence_id"].to_list() == ["a:1"]


def keys(*names):
    return normal_forms(pl.Series(normalise(names))).n_unique()


@pytest.mark.parametrize(
    "names",
    [
        ("Western blotting", "western blots", "Western blot analysis"),
        ("RT-qPCR", "qRT-PCR", "quantitative real-time polymerase chain reaction", "real-time PCR assays"),
        ("Cox regression", "Cox proportional hazards models", "Cox’s regression analysis"),
        ("Student's t-test", "two-tailed t tests"),
        ("χ2 test", "chi-squared test", "Pearson's chi-square test"),
        ("generalised linear modelling", "generalized linear models"),
    ],
)
def test_names_of_one_method_have_one_key(names):
    assert keys(*names) == 1


@pytest.mark.parametrize(
    "names",
    [
        ("PCR", "RT-PCR", "qPCR", "nested PCR"),
        ("t-test", "paired t-test", "unpaired t-test"),
        ("factor analysis", "factor model"),
        ("linear regression", "logistic regression"),
    ],
)
def test_different_methods_have_different_keys(names):
    assert keys(*names) == len(names)
