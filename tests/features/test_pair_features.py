import importlib.util
import os
import subprocess
import sys

import numpy as np
import polars as pl
import pytest
from pair_frames import SENTENCES, candidates, citations
from polars.testing import assert_frame_equal

from pincite.errors import PinciteError
from pincite.features import pairs as pairs_module
from pincite.features.catalogue import FEATURES
from pincite.features.fingerprint import fingerprint
from pincite.features.pairs import compute_pair_features, pair_features_schema
from pincite.features.registry import feature
from pincite.features.settings import FeatureSettings
from pincite.locations import SHIPPED_MODELS
from pincite.weights import save_arrays

CITING = citations("The gel was stained.", "The drug shrank tumours in mice.")
ADDED = """
import numpy as np
from pincite.features.registry import feature

SCALE = {scale}

def measure(text):
    return {measure}

@feature(columns=["role"])
def added(pairs):
    results = np.equal(pairs.candidates.columns["role"], "result")
    return SCALE * np.outer([measure(text) for text in pairs.citations.texts], results)
"""


def compute(citing=CITING, cited=None, cache=None, models=SHIPPED_MODELS, **settings):
    cited = candidates() if cited is None else cited
    return compute_pair_features(citing, cited, models, FeatureSettings(**settings), cache)


@pytest.fixture
def computed(monkeypatch):
    """How many citations each feature has been computed for since the last call."""
    counts, original = {}, pairs_module.feature_values

    def counting(each, pairs):
        if len(pairs.citations):
            counts[each.name] = counts.get(each.name, 0) + len(pairs.citations)
        return original(each, pairs)

    monkeypatch.setattr(pairs_module, "feature_values", counting)
    return lambda: {name: counts.pop(name) for name in list(counts)}


@pytest.fixture
def add_feature(tmp_path):
    def add(scale=1, measure="len(text)"):
        FEATURES.pop("added", None)
        path = tmp_path / f"added_{len(list(tmp_path.glob('*.py')))}.py"
        path.write_text(ADDED.format(scale=scale, measure=measure))
        spec = importlib.util.spec_from_file_location(path.stem, path)
        spec.loader.exec_module(importlib.util.module_from_spec(spec))

    yield add
    FEATURES.pop("added", None)


def test_there_is_a_row_for_each_citation_and_linkable_sentence_of_its_cited_article():
    citing = pl.concat([CITING, citations("Unresolved.", cited=None), citations("No body.", cited="c")])
    cited = pl.concat([candidates(linkable=[True, True, True, False]), candidates("b")])
    features = compute(citing, cited)
    assert features.schema == pair_features_schema(FeatureSettings())
    assert features.select("citation_id", "sentence_id", "overlap").rows() == [
        ("a<0", "a:0", 0), ("a<0", "a:1", 0), ("a<0", "a:2", 2),
        ("a<1", "a:0", 0), ("a<1", "a:1", 2), ("a<1", "a:2", 0),
    ]  # fmt: skip


def test_only_wordnets_three_of_the_fourteen_are_off_by_default():
    everything = pair_features_schema(FeatureSettings(wordnet=True))
    assert sum(FEATURES[name].group != "added" for name in everything.names()[2:]) == 14
    assert everything.keys() - set(compute().columns) == {"lin", "res", "path"}


def test_citation_markers_are_not_compared():
    marked = citations("The gel was stained [12].", markers=[[{"start": 20, "stop": 24, "references": [11]}]])
    assert_frame_equal(compute(marked), compute(citations("The gel was stained.")))


def test_a_citations_values_do_not_depend_on_other_rows_or_their_order(monkeypatch):
    crowd = pl.concat([citations("Buffer was cold.", cited="b"), CITING.reverse()])
    among = compute(crowd, pl.concat([candidates("b"), candidates().reverse()])).filter(citation_id="a<0")
    assert_frame_equal(among, compute(CITING.head(1)), check_exact=True)
    together = compute()
    monkeypatch.setattr(pairs_module, "CITATIONS_AT_ONCE", 1)
    assert_frame_equal(compute(), together, check_exact=True)


def test_empty_frames_give_an_empty_table_with_every_column(tmp_path):
    for empty in (compute(CITING.clear(), cache=tmp_path), compute(cited=candidates().clear())):
        assert_frame_equal(empty, pair_features_schema(FeatureSettings()).to_frame())


def test_features_can_be_skipped_by_name_or_switched_off():
    assert "lcs" not in compute(skip=["lcs"])
    assert compute(enabled=False).shape == (0, 2)
    with pytest.raises(PinciteError, match="no feature is called lsc"):
        compute(skip=["lsc"])


def test_the_cache_computes_only_new_citations_and_changed_articles(tmp_path, computed):
    compute(CITING.head(1), cache=tmp_path)
    computed()
    cached = compute(cache=tmp_path)
    assert set(computed().values()) == {1}
    assert_frame_equal(compute(cache=tmp_path), cached, check_exact=True)
    assert computed() == {}
    edited = candidates(texts=[*SENTENCES[:3], "The gel was stained."])
    assert compute(cited=edited, cache=tmp_path)["jaccard"][3] == 1
    assert_frame_equal(cached, compute(), check_exact=True)


def test_adding_or_changing_a_feature_computes_only_that_one(tmp_path, computed, add_feature):
    cited = candidates(role=["method", "result", "method", "background"])
    compute(cited=cited, cache=tmp_path)
    computed()
    for change, expected in [({}, 20), ({"scale": 2}, 40), ({"scale": 2, "measure": "len(text.split())"}, 8)]:
        add_feature(**change)
        assert compute(cited=cited, cache=tmp_path)["added"][:4].to_list() == [0, expected, 0, 0]
        assert computed() == {"added": 2}
    assert len(list(tmp_path.glob("added.*.parquet"))) == 1
    assert compute(cited=candidates(role=["result"] * 4), cache=tmp_path)["added"][0] == 8
    # Any other feature that reads the role is computed again too.
    again = computed()
    assert again["added"] == 2 and all("role" in FEATURES[name].columns for name in again)


def test_another_lsa_model_computes_only_lsa(tmp_path, computed):
    compute(cache=tmp_path)
    computed()
    save_arrays(tmp_path / "lsa" / "vectors.npz", {"stems": ["gel"], "vectors": [[1, 1]]})
    compute(cache=tmp_path, models=tmp_path)
    assert computed() == {"lsa": 2}


def test_a_damaged_cache_file_is_computed_again(tmp_path, computed):
    expected = compute(cache=tmp_path)
    computed()
    next(tmp_path.glob("cosine.*")).write_bytes(b"not parquet")
    assert_frame_equal(compute(cache=tmp_path), expected)
    assert computed() == {"cosine": 2}


def test_a_fresh_process_has_the_same_fingerprints_and_no_heavy_imports():
    script = """
import sys
from pincite.features.catalogue import FEATURES
from pincite.features.fingerprint import fingerprint
from pincite.locations import SHIPPED_MODELS
import pincite.thesis_linkage.ranking
print(*(fingerprint(each, SHIPPED_MODELS) for each in FEATURES.values()))
print(*{"nltk", "sklearn", "spacy", "pandas"} & sys.modules.keys())
"""
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", script], text=True, env=environment)
    assert printed.split() == [fingerprint(each, SHIPPED_MODELS) for each in FEATURES.values()]


def test_a_feature_that_is_not_finite_is_named_in_the_error(add_feature):
    add_feature(scale="np.nan")
    with pytest.raises(PinciteError, match=r"feature added: .* NaN"):
        compute(cited=candidates(role=["result"] * 4))


def test_two_features_cannot_share_a_name():
    def cosine(pairs):
        return np.zeros(1)

    with pytest.raises(ValueError, match="already has a column called cosine"):
        feature()(cosine)
