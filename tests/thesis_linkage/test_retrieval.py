from functools import partial
from math import log, log2, sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.thesis_linkage.retrieval import RETRIEVAL_MODELS, SentenceIndex, bm25, standard_terms

QUERY = "Gel electrophoresis of the cell lysate in cold buffer, with an unseen gel"
SENTENCES = [
    "The gel was run in buffer, and a second gel was stained.",
    "Cold buffer",
    "Each cell lysate (1,000.5 µg, e.g. from O'Brien's RT-PCR line) was spun, "
    "washed twice and kept on ice overnight before electrophoresis.",
    "Nothing relevant appears here at all.",
    "It is.",
    "A cell is a cell is a cell in buffer.",
]
# From Lucene 4.10.4 itself, with its StandardAnalyzer and a BooleanQuery of the query's terms.
LUCENE = {
    "ibs": [4.771725, 3.8490899, 1.903948, 0, 0, 3.7302012],
    "vsm": [0.3447473, 0.16932161, 0.16268408, 0, 0, 0.14737289],
    "bm25": [4.6708436, 2.9179945, 2.0391757, 0, 0, 2.5450244],
    "bm25_100": [0.5956708, -0.073782325, 0.03012775, 0, 0, -0.23016001],
    "dfr": [3.1440187, 2.8650439, 1.4183911, 0, 0, 2.0584986],
    "lmj": [16.549465, 12.456808, 12.554245, 0, 0, 11.748544],
    "lmd": [0.01848246, 0.011263389, 0.0, 0, 0, 0.01165725],
}
MODELS = {**RETRIEVAL_MODELS, "bm25_100": partial(bm25, b=100)}


@pytest.mark.parametrize("name", LUCENE)
def test_scores_equal_lucenes(name):
    scores = MODELS[name](SentenceIndex(SENTENCES), [standard_terms(QUERY)])
    assert scores[0] == pytest.approx(LUCENE[name], rel=1e-4)


# Three sentences of 4, 1 and 1 terms. "gel" is twice in the first, and nowhere else.
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("ibs", -log(0.5 / (1 + 0.5))),
        ("vsm", sqrt(2) * (1 + log(3 / 2)) / sqrt(4)),
        ("bm25", log(1 + 2.5 / 1.5) * 2 * 2.2 / (2 + 1.2 * (0.25 + 0.75 * 4 / 2))),
        ("dfr", log2(1 + 4 / 2.5) / 2),
        ("lmj", log(1 + (0.99 * 2 / 4) / (0.01 * 3 / 7))),
        ("lmd", log(1 + 2 / (2000 * 3 / 7)) + log(2000 / 2004)),
    ],
)
def test_scores_match_an_example_worked_by_hand(name, expected):
    index = SentenceIndex(["gel gel cold buffer", "buffer", "the cell"])
    assert MODELS[name](index, [["gel"]])[0] == pytest.approx([expected, 0, 0])


def test_terms_break_at_hyphens_but_not_within_numbers_or_abbreviations():
    assert standard_terms("The RT-PCR of 1,000.5 µg, e.g. in Brien's.") == [
        "rt", "pcr", "1,000.5", "µg", "e.g", "brien's",
    ]  # fmt: skip


@pytest.mark.filterwarnings("error")
@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.text("abc .-", max_size=20), max_size=6), st.text("abc ", max_size=12), st.randoms())
def test_shuffling_the_sentences_changes_no_score(sentences, query, random):
    order = random.sample(range(len(sentences)), len(sentences))
    for model in RETRIEVAL_MODELS.values():
        scores = model(SentenceIndex(sentences), [standard_terms(query)])[0]
        shuffled = model(SentenceIndex([sentences[n] for n in order]), [standard_terms(query)])[0]
        assert np.isfinite(scores).all()
        assert shuffled.tolist() == scores[order].tolist()
