from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from pincite.report.grids import as_grid
from pincite.report.markup import MarkerSpan, MentionSpan, marked_up

offsets = st.integers(0, 25)


@given(
    st.text("ab <>&\"'𝛼", max_size=20),
    st.lists(st.builds(MarkerSpan, offsets, offsets, st.just([1]), st.just("linked")), max_size=3),
    st.lists(st.builds(MentionSpan, offsets, offsets, st.sampled_from(["rule", "crf"])), max_size=3),
)
def test_markup_keeps_the_text_whatever_the_spans(text, markers, mentions):
    markup = marked_up(text, markers, mentions, 0, len(text))
    assert html.fromstring(f"<p>|{markup!s}|</p>").text_content() == f"|{text}|"


def test_overlapping_mentions_each_keep_their_extent():
    mentions = [MentionSpan(0, 2, "rule"), MentionSpan(1, 3, "crf")]
    spans = html.fragments_fromstring(marked_up("abcd", [], mentions, 0, 4))
    assert [(s.text, s.get("data-method")) for s in spans] == [("a", "rule"), ("b", "crf rule"), ("c", "crf")]


def cells(*texts):
    headers, rows = as_grid(texts)
    return headers, [
        spans and [text[start:stop] for start, stop in spans] for text, spans in zip(texts, rows, strict=True)
    ]


def test_a_missing_cell_leaves_its_column_empty():
    assert cells("Age; Men: 41; Women: 39", "Parity; Women: 2") == (
        ["", "Men", "Women"],
        [["Age", "41", "39"], ["Parity", "", "2"]],
    )


def test_a_semicolon_may_be_part_of_a_cell():
    assert cells("Range: 1; 9; Unit: mm") == (["Range", "Unit"], [["1; 9", "mm"]])


def test_a_row_with_other_headers_is_left_whole():
    assert cells("A: 1; B: 2", "Note: estimated") == (["A", "B"], [["1", "2"], None])


def test_a_row_is_left_whole_if_its_cell_could_be_in_either_of_two_columns():
    assert cells("Arm: a; n: 1; n: 2", "Arm: b; n: 3")[1] == [["a", "1", "2"], None]
