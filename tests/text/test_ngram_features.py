from collections import Counter

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.text.ngrams import build_vocabulary, find_ngrams, folded, ngram_matrix, unit_rows


def lists(rows):
    return pl.Series("words", rows, dtype=pl.List(pl.String))


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from(["a", "b", "β", "", "a b"]), max_size=6), max_size=5))
def test_shared_ngrams_are_counted_as_with_tuples(rows):
    counts = [Counter(tuple(r[i : i + n]) for n in (1, 2, 3) for i in range(len(r) - n + 1)) for r in rows]
    expected = [[sum(a[gram] * b[gram] for gram in a) for b in counts] for a in counts]

    ngrams = find_ngrams(lists(rows), (1, 2, 3))
    matrix = ngram_matrix(ngrams, build_vocabulary(ngrams, 1), binary=False)

    assert (matrix @ matrix.T).toarray().tolist() == expected


def test_a_key_is_the_documented_arithmetic_on_crc32():
    multiplier, crc32_of_a = 0x9E3779B97F4A7C15, 0xE8B7BE43
    expected = ((multiplier ^ (multiplier >> 32) ^ crc32_of_a) * multiplier % 2**64) >> 32
    assert find_ngrams(lists([["a"]]), (1,)).keys.tolist() == [expected]


def test_fields_do_not_share_keys():
    words = lists([["a", "b"]])
    assert not set(find_ngrams(words, field="x").keys) & set(find_ngrams(words, field="y").keys)


def test_the_vocabulary_counts_rows_and_not_repeats():
    ngrams = find_ngrams(lists([["a", "a", "a", "b"], ["b", "c"], None, ["b", "c"]]), (1,))
    assert ngram_matrix(ngrams, build_vocabulary(ngrams, 2)).sum(axis=1).tolist() == [1, 2, 0, 2]
    assert ngram_matrix(ngrams, build_vocabulary(ngrams, 1, limit=1)).sum(axis=1).tolist() == [1, 1, 0, 1]


def test_unit_rows_leaves_an_empty_row_empty():
    ngrams = find_ngrams(lists([["a", "b", "c", "d"], []]), (1,))
    matrix = unit_rows(ngram_matrix(ngrams, build_vocabulary(ngrams, 1)))
    assert matrix.toarray().ravel() == pytest.approx([0.5] * 4 + [0] * 4)


def test_folding_masks_case_and_numbers():
    frame = lists([["IL-6", "1,200.5", "The"]]).to_frame()
    assert frame.select(folded()).item().to_list() == ["il-0", "0", "the"]
