import runpy
from math import log, sqrt
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.errors import PinciteError
from pincite.features import wordnet
from pincite.features.catalogue import FEATURES
from pincite.features.texts import Pairs, Texts
from pincite.locations import SHIPPED_MODELS
from pincite.weights import save_arrays

LOOP = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "pair_feature_loop.py"))
WORDS = ["the", "of", "cell", "cells", "gel", "Tumour", "mice", "β", "5", "zzqx", "(", "."]
texts = st.lists(st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join), min_size=1, max_size=4)


def value(name, citation, sentence, models=SHIPPED_MODELS):
    return FEATURES[name].compute(Pairs(Texts([citation]), Texts([sentence]), models)).item()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("overlap", 2),
        ("token_edit", 2),
        ("cosine", 3 / sqrt(4 * 5)),
        ("jaccard", 3 / 6),
        ("qgram", 2 + 3),
        ("rouge_n", 2 * 1 / (3 + 4)),
        ("rouge_s", 2 * 3 / (6 + 10)),
        ("rouge_w", 2 * (2**1.2 + 1) ** (1 / 1.2) / (4 + 5)),
    ],
)
def test_word_features_match_an_example_worked_by_hand(name, expected):
    assert value(name, "The gel was stained.", "the gel is then stained") == pytest.approx(expected)


def test_character_features_match_their_textbook_examples():
    assert value("jaro_winkler", "MARTHA", "MARHTA") == pytest.approx(0.9611, abs=1e-4)
    assert value("lcs", "ABCBDAB", "BDCABA") == 4


@pytest.mark.filterwarnings("error")
@settings(derandomize=True, max_examples=80, deadline=None)
@given(texts, texts)
def test_a_batch_equals_the_loop_over_pairs_with_nltk_and_rouge_score(citations, sentences):
    pairs = Pairs(Texts(citations), Texts(sentences))
    loop = [
        LOOP["distance_features"](citation, sentence)
        | LOOP["lsa_feature"](citation, sentence, SHIPPED_MODELS)
        for citation in citations
        for sentence in sentences
    ]
    for name in loop[0]:
        assert FEATURES[name].compute(pairs).ravel() == pytest.approx([row[name] for row in loop]), name


def test_lsa_matches_each_word_to_its_nearest_and_averages_both_directions(tmp_path):
    vectors = {"stems": ["cell", "gel", "tissu"], "vectors": [[1, 0], [0, 1], [4, 3]]}
    save_arrays(tmp_path / "lsa" / "vectors.npz", vectors)
    forward, backward = (0.8 + 0.6 + 1) / 3, (0.8 + 1) / 2
    assert value("lsa", "the cells gels zzqx", "tissue zzqx", tmp_path) == pytest.approx(
        (forward + backward) / 2
    )


def test_the_shipped_lsa_puts_synonyms_nearer_than_unrelated_words():
    assert value("lsa", "tumour", "carcinoma") > 0.5 > value("lsa", "tumour", "questionnaire")


class Sense:
    def __init__(self, number, *parents):
        self.offset, self.hypernyms, self.instance_hypernyms = lambda: number, lambda: list(parents), list


@pytest.fixture
def fresh_wordnet():
    clear = wordnet._ancestor_costs.cache_clear, wordnet.load_wordnet.cache_clear
    for each in clear:
        each()
    yield
    for each in clear:
        each()


def test_wordnet_features_take_the_best_pair_of_senses_in_a_small_taxonomy(monkeypatch, fresh_wordnet):
    thing = Sense(1)
    animal = Sense(2, thing)
    senses = {"mouse": [Sense(3, thing), Sense(4, Sense(5, animal))], "dog": [Sense(6, animal)]}
    counts = {0: 1000, 1: 1000, 2: 100, 3: 50, 4: 5, 5: 20, 6: 10}

    class Reader:
        def synsets(self, word, pos):
            return senses.get(word, []) if pos == "n" else []

    monkeypatch.setattr(wordnet, "load_wordnet", lambda: (Reader(), {"n": counts, "v": {}}))
    assert value("path", "mouse", "dog") == pytest.approx(1 / (3 + 1))
    assert value("res", "mouse", "dog") == pytest.approx(log(10) / log(1000))
    assert value("lin", "mouse", "dog") == pytest.approx(2 * log(10) / (log(200) + log(100)))
    assert value("lin", "zzqx", "dog") == 0


def test_missing_wordnet_is_a_clear_error(monkeypatch, tmp_path, fresh_wordnet):
    monkeypatch.setenv("PINCITE_CACHE", str(tmp_path))
    monkeypatch.delenv("PINCITE_MIRROR", raising=False)
    monkeypatch.setattr("nltk.data.path", [])
    with pytest.raises(PinciteError, match="wordnet is not in"):
        value("path", "mouse", "dog")


def test_wordnet_features_equal_nltks_own_measures(fresh_wordnet):
    if wordnet._missing_packages():
        pytest.skip("WordNet is a separate download")
    pair = "Mice inhibit the entity, and proteins bind zzqx.", "Rats suppress Paris enzymes and entities."
    for name, expected in LOOP["wordnet_features"](*pair).items():
        assert value(name, *pair) == pytest.approx(expected)
