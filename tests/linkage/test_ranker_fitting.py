import math
from types import SimpleNamespace

import numpy as np
import pytest

from pincite.errors import PinciteError
from pincite.tables import SENTENCES
from pincite.training.lexicon import fit_lexicon
from pincite.training.listwise import fit_listwise
from pincite.training.ranker_fit import calibration_error, folds
from pincite.training.scisumm import LabelledCitation, read_scisumm


def test_the_weight_is_the_log_odds_of_choosing_the_marked_sentence():
    features = [np.array([[1.0], [0.0]])] * 4
    [weight] = fit_listwise(features, [[0], [0], [0], [1]], penalty=1e-9)
    assert weight == pytest.approx(math.log(3), abs=1e-3)


def test_importance_counts_a_citation_several_times():
    features = [np.array([[1.0], [0.0]])] * 2
    [weight] = fit_listwise(features, [[0], [1]], penalty=1e-9, importance=[5, 1])
    assert weight == pytest.approx(math.log(5), abs=1e-3)


def test_a_heavy_penalty_pulls_the_weight_to_zero():
    [weight] = fit_listwise([np.array([[1.0], [0.0]])], [[0]], penalty=1e3)
    # The gradient at zero is 1 on the standardised feature, whose deviation is 1/2.
    assert weight == pytest.approx(2 / 1e3, rel=0.01)


def test_scisumm_offsets_become_indices(tmp_path):
    (tmp_path / "X1.xml").write_bytes(
        b'<PAPER><S sid="0">Title</S><S sid ="7" ssid = "1">Owls &amp; voles\xff</S></PAPER>'
    )
    (tmp_path / "X1.annv3.txt").write_text(
        "Citance Number: 1 | Citation Marker: 2001 | Citation Offset: '3' | Citation Text: "
        '<S sid ="3">a | b.</S><S sid ="4">c.</S> | Reference Offset: [\'7\' 99\'] | Reference Text: x |\n'
    )
    [paper] = read_scisumm(tmp_path)
    assert paper.sentences == ("Title", "Owls & voles\ufffd")
    assert paper.citations == (LabelledCitation("a | b. c.", (1,), "2001"),)


def test_calibration_error_is_the_gap_between_confidence_and_outcome():
    # The right articles get 0.9 and the wrong ones 0.3: gaps of 0.1 and 0.3, half of the pairs each.
    assert calibration_error(np.array([[0.9, 0.3], [0.9, 0.3]])) == pytest.approx(0.2)


def test_folds_never_split_an_article():
    cases = [SimpleNamespace(group=number // 3) for number in range(30)]
    splits = folds(cases)
    assert sum(len(test) for _, test in splits) == 30
    assert not any({c.group for c in train} & {c.group for c in test} for train, test in splits)


def test_a_corpus_too_small_for_the_lexicon_is_refused():
    with pytest.raises(PinciteError, match="too small"):
        fit_lexicon(SENTENCES.to_frame())
