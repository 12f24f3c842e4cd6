import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.analyse.boundaries import LONGEST_SENTENCE, split_sentences
from pincite.analyse.words import split_words


def split(text, *markers):
    spans = [(text.index(marker), text.index(marker) + len(marker)) for marker in markers]
    return [text[start:stop] for start, stop in split_sentences(text, spans)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Okafor et al. [2004] saw the same in trout.",
        "Okafor et al. (2021) showed that larvae sleep.",
        "Growth slowed [Fig. 2] in the dark.",
        "Growth slowed, as Fig. S2 shows.",
        "The mean was 4.1 +/- 0.3 mm.",
        "Leaves were infected with P. syringae pv. tabaci overnight.",
        "Plasmids were grown in E. coli and S. Typhi.",
        "Only adults, i.e. Danio over a year old, were kept.",
        "Sera were a gift of Dr. J. K. Okafor at the U.S. Navy.",
        "Mice received 5 mg i.p. twice daily.",
        "It was bought from Acme Inc. (Leeds, UK) as no. 5512.",
        "Fish were fed (twice a day. Never at night) by hand.",
        "1. Larvae were counted.",
        "Survival fell. (Table 2).",
    ],
)
def test_a_full_stop_within_a_sentence_is_no_break(sentence):
    assert split(f"It began. {sentence} It ended.") == ["It began.", sentence, "It ended."]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Light induced nuclear factor kappa B.", "The effect was brief."),
        ("Half were given vitamin D.", "We weighed them weekly."),
        ("Half were given vitamin D.", "Serum was drawn weekly."),
        ("This was shown by Okafor et al.", "However, few larvae survived."),
        ("Cells were kept at 4 °C.", "Lysates were cleared."),
        ("RNA was extracted.", "cDNA was made from it."),
        ("Two genes rose.", "p53 did not."),
        ("Do fish sleep?", "Nobody knows."),
        ('They called it "rest."', "Others disagree."),
        ("Nine were lost.", "212 completed the trial."),
        ("Statistical analysis", "We used mixed models."),
        ("Table 1", "Baseline values."),
    ],
)
def test_a_sentence_ends_where_a_reader_would_end_it(first, second):
    assert split(f"{first} {second}") == [first, second]


@pytest.mark.parametrize("marker", [" [12,13]", "[4]", "12,13", " (Okafor 2004)"])
def test_a_marker_after_the_full_stop_belongs_to_the_sentence_before(marker):
    text = f"Larvae sleep.{marker} Adults do too."
    assert split(text, marker.strip()) == [f"Larvae sleep.{marker}", "Adults do too."]


def test_a_marker_that_is_the_subject_opens_its_sentence():
    assert split("Sleep is rare. [4] found none.", "[4]") == ["Sleep is rare.", "[4] found none."]
    text = "Sleep is rare. Okafor (2004) found none."
    assert split(text, "Okafor (2004)") == ["Sleep is rare.", "Okafor (2004) found none."]


def test_endless_text_is_cut_between_words():
    sentences = split("larva " * 3000)
    assert max(map(len, sentences)) <= LONGEST_SENTENCE
    assert " ".join(sentences).split() == ["larva"] * 3000


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("RT-qPCR (n = 1,204) was non-specific.", "RT - qPCR ( n = 1,204 ) was non-specific ."),
        ("E. coli needs vitamin D.", "E. coli needs vitamin D ."),
        ("Student's test cannot, e.g. at 37°C", "Student 's test can not , e.g. at 37 °C"),
        ("It rose 2.5-fold to 0.1% [3,12–14]", "It rose 2.5-fold to 0.1 % [ 3 , 12 – 14 ]"),
        ("See https://example.org/a-b.", "See https://example.org/a-b ."),
    ],
)
def test_words_follow_the_treebank(sentence, words):
    assert split_words(sentence)[0] == words.split()


PIECES = [
    "The",
    "cells",
    "al",
    "E",
    "Table 1",
    "12",
    ".",
    ". ",
    " ",
    "\n",
    "\xa0",
    "(",
    ")",
    "[3]",
    "?",
    "。",
    "é",
    "-",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30).map("".join)


@settings(max_examples=300)
@given(TEXTS, st.lists(st.integers(0, 60), unique=True, max_size=6))
def test_splitting_loses_nothing_and_cuts_no_marker(text, offsets):
    offsets = sorted(offset for offset in offsets if offset <= len(text))
    markers = [
        (a, b) for a, b in zip(offsets[::2], offsets[1::2], strict=False) if text[a:b] == text[a:b].strip()
    ]
    spans = split_sentences(text, markers)
    assert "".join("".join(text[start:stop] for start, stop in spans).split()) == "".join(text.split())
    assert all(any(start <= a and b <= stop for start, stop in spans) for a, b in markers)


@settings(max_examples=300)
@given(TEXTS)
def test_words_cover_all_but_white_space(text):
    words, starts = split_words(text)
    assert "".join(words) == "".join(text.split())
    assert all(text.startswith(word, start) for word, start in zip(words, starts, strict=True))
