from math import log

import numpy as np
import pytest
from roles.role_frames import sentences
from scipy.stats import chi2_contingency
from sklearn.metrics import mutual_info_score

from pincite.roles.selection import MEASURES, TermCounts, select_terms
from pincite.roles.thesis import thesis_flags, thesis_ngrams

# Of 10 and 30 sentences: a skewed term, a neutral one, one in every sentence, and one in none.
TERMS = TermCounts(np.array([[8.0, 6], [2, 6], [10, 30], [0, 0]]), np.array([10.0, 30]))
SKEWED = np.array([[8, 6], [2, 24]])


def test_chi_squared_is_pearsons_statistic():
    expected = chi2_contingency(SKEWED, correction=False).statistic
    for measure in ("chi_squared", "chi_squared_max"):
        assert MEASURES[measure](TERMS) == pytest.approx([expected, 0, 0, 0])


def test_information_gain_is_the_information_shared_by_term_and_class():
    expected = mutual_info_score(None, None, contingency=SKEWED)
    assert MEASURES["information_gain"](TERMS) == pytest.approx([expected, 0, 0, 0])


def test_gini_corrects_for_the_sizes_of_the_classes():
    # The skewed term is in 80% of one class and 20% of the other.
    assert MEASURES["gini"](TERMS)[:3] == pytest.approx([0.8**2 + 0.2**2, 0.5, 0.5])


def test_mutual_information_is_averaged_or_maximised_over_the_classes():
    first, second = log(8.25 / 15 / 0.25), log(6.75 / 15 / 0.75)
    assert MEASURES["mutual_information_max"](TERMS) == pytest.approx([first, 0, 0, 0])
    assert MEASURES["mutual_information"](TERMS) == pytest.approx([first / 4 + 3 * second / 4, 0, 0, 0])


def test_selection_prefers_the_better_then_the_commoner_term_and_skips_the_rare():
    assert select_terms(TERMS, "chi_squared", 2).tolist() == [0, 2]
    assert select_terms(TERMS, "chi_squared", 9).tolist() == [0, 1, 2]


def test_the_thesis_masks_numbers_and_keeps_stop_words():
    first, second = (
        thesis_ngrams(sentences([("body", None, [text])])).keys for text in ("In 12 rats", "in 3.5 rats")
    )
    assert first.tolist() == second.tolist()
    assert len(first) == 3 + 2 + 1


def test_the_thesis_flags_tense_and_citations():
    texts = ["It worked [ 3 , 4 ] .", "A fact (Lee, 2004).", "Twelve rats (n = 2004)."]
    assert thesis_flags(sentences([("body", None, texts)])).toarray().tolist() == [
        [0, 1, 1],
        [0, 0, 1],
        [0, 0, 0],
    ]
