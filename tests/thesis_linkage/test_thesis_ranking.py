import numpy as np
import polars as pl
import pytest
from pair_frames import SENTENCES, candidates, citations
from polars.testing import assert_frame_equal

from pincite.errors import PinciteError
from pincite.features.pairs import compute_pair_features
from pincite.features.settings import FeatureSettings
from pincite.locations import SHIPPED_MODELS
from pincite.thesis_linkage.queries import query_terms
from pincite.thesis_linkage.ranking import THESIS_LINKS, rank_by_thesis, score_texts
from pincite.thesis_linkage.settings import RANKERS, ThesisLinkageSettings

CITING = citations("Proteins were separated on a stained gel.", "Tumour volume fell in mice given the drug.")


def rank(citing=CITING, cited=None, features=None, **settings):
    cited = candidates() if cited is None else cited
    features = compute_pair_features(citing, cited, SHIPPED_MODELS, features or FeatureSettings())
    return rank_by_thesis(citing, cited, features, SHIPPED_MODELS, ThesisLinkageSettings(**settings))


def test_every_ranker_puts_the_paraphrased_sentence_first():
    links = rank(top=2)
    assert links.schema == THESIS_LINKS
    assert len(links) == 2 * len(RANKERS) * 2
    assert set(links.filter(rank=1).select("citation_id", "ranker", "sentence_id").rows()) == {
        (citation, ranker, best) for citation, best in [("a<0", "a:2"), ("a<1", "a:1")] for ranker in RANKERS
    }


@pytest.mark.parametrize("ranker", RANKERS)
def test_plain_texts_and_frames_get_the_same_scores(ranker):
    by_text = score_texts(ranker, CITING["text"][1], SENTENCES)
    assert rank(rankers=[ranker]).filter(citation_id="a<1")["score"].to_list() == sorted(by_text)[::-1]


@pytest.mark.parametrize("ranker", RANKERS)
def test_texts_without_words_get_finite_scores(ranker):
    assert np.isfinite(score_texts(ranker, "", ["", "?", "gel"])).all()
    assert score_texts(ranker, "gel", []).shape == (0,)


def test_links_do_not_depend_on_other_articles_or_on_row_order():
    crowd = pl.concat([citations("Cold buffer.", cited="0"), CITING.reverse()])
    cited = pl.concat([candidates("0", SENTENCES[:3]), candidates()]).reverse()
    among = rank(crowd, cited).filter(pl.col("citation_id") != "0<0")
    assert_frame_equal(among, rank(), check_row_order=False, check_exact=True)


@pytest.mark.parametrize("features", [FeatureSettings(enabled=False), FeatureSettings(skip=("lsa",))])
def test_the_regression_computes_the_features_that_the_store_leaves_out(features):
    assert_frame_equal(rank(features=features), rank())


def test_unlinkable_sentences_are_never_ranked():
    assert "a:2" not in rank(cited=candidates(linkable=[True, True, False, True]))["sentence_id"]


def test_the_method_filter_keeps_method_sentences_and_needs_the_role_model():
    cited = candidates(thesis_role=["method", "result", "method", None])
    assert set(rank(cited=cited, candidates="method")["sentence_id"]) == {"a:0", "a:2"}
    with pytest.raises(PinciteError, match="no sentence has a thesis_role"):
        rank(candidates="method")


def test_queries_reduce_to_noun_phrases_or_mentions_and_fall_back_on_the_whole_citation():
    citing = citations(
        "We ran the RT-PCR [3] assay twice",
        "Look closely",
        markers=[[{"start": 18, "stop": 21, "references": [2]}], []],
        words=[["We", "ran", "the", "RT", "-", "PCR", "[3]", "assay", "twice"], ["Look", "closely"]],
        starts=[[0, 3, 7, 11, 13, 14, 18, 22, 28], [0, 5]],
        chunks=[[{"start": 2, "stop": 8}], []],
        mentions=[["RT-PCR"], []],
    )
    assert query_terms(citing, "citation")[0] == ["we", "ran", "rt", "pcr", "assay", "twice"]
    assert query_terms(citing, "noun_phrases") == [["rt", "pcr", "assay"], ["look", "closely"]]
    assert query_terms(citing, "method_mentions") == [["rt", "pcr"], ["look", "closely"]]


def test_the_query_setting_changes_what_is_retrieved():
    citing = citations("Tumour volume in mice fell after staining a gel.", mentions=[["gel"]])
    assert rank(citing, rankers=["bm25"])["sentence_id"][0] == "a:1"
    assert rank(citing, rankers=["bm25"], query="method_mentions")["sentence_id"][0] == "a:2"


def test_nothing_to_rank_gives_an_empty_table():
    for links in (
        rank(enabled=False),
        rank(rankers=[]),
        rank(CITING.clear()),
        rank(cited=candidates().clear()),
    ):
        assert_frame_equal(links, THESIS_LINKS.to_frame())


def test_an_unknown_ranker_is_refused_with_the_choices():
    with pytest.raises(PinciteError, match="Choose from regression, ibs"):
        score_texts("tfidf", "gel", ["gel"])
