import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pincite.linkage.query import query_from_markers, query_from_text
from pincite.linkage.quoted_numbers import missing_numbers
from pincite.linkage.scope import find_scope
from pincite.linkage.terms import terms_of
from pincite.text.numbers import NumberIndex, possible_numbers


def query(text, reference=1, previous=""):
    """Each "[n]" or "[n,m]" cites those references."""
    markers = [
        {"start": found.start(), "stop": found.end(), "references": [int(n) for n in found[1].split(",")]}
        for found in re.finditer(r"\[([\d,]+)\]", text)
    ]
    return query_from_markers(text, markers, reference, previous)


def test_markers_and_authors_stay_out_of_the_query():
    assert query("Okafor et al. [1] grew moss on basalt slabs.").text == "grew moss on basalt slabs."
    assert query_from_text("Moss grows on basalt (Okafor et al., 2011).").text == "Moss grows on basalt."


def test_each_reference_gets_its_own_clause():
    text = (
        "Warm nights shorten the larval stage of alpine beetles by several days [1], whereas "
        "drought lowers seed weight across lowland grasses grown in sandy soil [2]."
    )
    assert "beetles" in query(text, 1).text and "drought" not in query(text, 1).text
    assert "drought" in query(text, 2).text and "beetles" not in query(text, 2).text


def test_an_item_of_a_list_keeps_the_shared_start_and_end():
    text = "The toxin builds up in organs such as liver [1], kidney [2] and lung [3] of river otters."
    words = query(text, 2).text
    assert all(word in words for word in ("toxin", "kidney", "otters"))
    assert "liver" not in words and "lung" not in words


def test_a_narrative_citation_takes_the_words_after_it():
    text = (
        "In a long survey of northern lakes, Okafor et al. [1] saw that ice cover protects whitefish eggs "
        "from winter storm waves, as in fjords [2]."
    )
    assert "whitefish" in query(text, 1).text


def test_markers_side_by_side_share_a_claim():
    text = "Moss grows on basalt [1], [2] and [3]."
    assert query(text, 3).text == "Moss grows on basalt."
    assert not query(text, 3).alone


@pytest.mark.parametrize(
    ("start", "borrows"),
    [("They also", True), ("This effect also", True), ("This study also", False), ("Frost also", False)],
)
def test_only_a_sentence_that_refers_back_takes_the_one_before(start, borrows):
    words = query(f"{start} slowed root growth in clay [1].", previous="Barley was chilled [4].").text
    assert words.startswith("Barley was chilled.") == borrows


def test_the_first_author_picks_out_a_typed_marker():
    text = (
        "Warm nights shorten the larval stage of alpine beetles (Okafor et al., 2011), whereas "
        "drought lowers seed weight across lowland grasses grown in sandy soil (Lindqvist, 2015)."
    )
    assert "beetles" not in query_from_text(text, "Lindqvist").text
    assert "beetles" in query_from_text(text, "Nobody").text


@given(st.text(st.sampled_from("ab AB.,;()[]12 etal\n"), max_size=60), st.integers(0, 3))
def test_any_text_gives_a_query(text, reference):
    assert isinstance(
        query(text.replace("[,", "[1,").replace(",]", ",1]").replace(",,", ","), reference).text, str
    )


def test_spellings_of_a_name_give_the_same_terms():
    assert terms_of("IL-6 levels") == terms_of("the IL6 level") == ["il", "6", "level"]


@pytest.mark.parametrize(
    ("text", "section", "scope"),
    [
        ("Roots were stained as described previously [1].", None, ("section", "methods")),
        ("Roots were stained following the protocol of Okafor et al. [1].", None, ("section", "methods")),
        ("Roots were stained according to [1].", "methods", ("section", "methods")),
        ("We report this review following the PRISMA statement [1].", None, ("paper", None)),
        ("Root hairs take up phosphate (reviewed in [1]).", None, ("paper", None)),
        ("Reads were aligned using Rootmap [1].", None, ("paper", None)),
        ("Roots were longer in clay, as previously reported [1].", "results", ("sentence", None)),
        ("Infection with Rhizobium [1] lengthened the roots.", None, ("sentence", None)),
    ],
)
def test_scope(text, section, scope):
    assert find_scope(query(text), "Rootmap: a fast aligner", section) == scope


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("Survival was 85% in 240 plants [1].", ("85%",)),
        ("Survival was 58% in 240 plants [1].", ()),  # 57.8, rounded
        ("Okafor et al. [1] counted 312 plants.", ("312",)),
        ("Survival was 85% [1,2].", ()),  # it may be in the other work
        ("Survival was 85% in oats [2] and 58% in rye [1].", ()),
        ("We found 85% survival, similar to that in rye [1].", ()),
        ("Our 85% is higher than the previously reported 44% [1].", ("44%",)),
        ("In 2011, IL-17 rose (Figure 12) [1].", ()),
    ],
)
def test_only_numbers_attributed_to_the_article_can_be_missing(text, missing):
    article = NumberIndex([possible_numbers("Of 240 plants, 57.8% survived.")])
    assert missing_numbers(query(text), lambda: article) == missing


def test_people_places_and_pointers_stay_out_of_the_query():
    text = "Ada Okafor and Per Lindqvist at the University of Tromsø show that moss grows (Figure 2) [1]."
    assert query(text).text == "show that moss grows."
    assert query("In a previous study, moss grew on basalt [1].").text == "moss grew on basalt."
