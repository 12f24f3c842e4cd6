import math
import random
from pathlib import Path

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite import api
from pincite.errors import PinciteError
from pincite.linkage.link import link_citations
from pincite.linkage.linker import MAX_SENTENCES, Linker
from pincite.linkage.neural import Embedder, Reranker, download_models
from pincite.linkage.results import CITATION_CHECKS, LINKS
from pincite.linkage.settings import LinkageSettings
from pincite.locations import SHIPPED_MODELS
from pincite.tables import CITATIONS, table

ARTICLES = Path(__file__).parent.parent / "articles"
CLAIM = "Dim light at night reduces the regenerated fin area of zebrafish by 31% [1]."
UNRELATED = "Export tariffs raised the price of copper wire in landlocked countries [1]."


@pytest.fixture(scope="module")
def light():
    return api.load_article(ARTICLES / "light.xml")


@pytest.fixture(scope="module", params=["best", "fast"])
def linker(request):
    return Linker(LinkageSettings(preset=request.param))


def test_the_cited_finding_comes_first(linker, light):
    linked = api.link(CLAIM, light, linker=linker)
    assert "31%" in linked.links[0].text
    assert (linked.support, linked.missing_numbers) == ("matched", ())
    assert [link.rank for link in linked.links] == [1, 2, 3, 4, 5]
    confidences = [link.confidence for link in linked.links]
    assert confidences == sorted(set(confidences), reverse=True)
    assert confidences[0] == linked.confidence > 2 * confidences[-1]


def test_a_citation_of_something_else_has_no_match_but_still_gets_links(linker, light):
    linked = api.link(UNRELATED, light, top=2, linker=linker)
    assert (linked.support, len(linked.links)) == ("none", 2)


def test_a_citation_of_the_methods_is_not_called_weak(linker, light):
    assert (
        api.link("Tanks were set up as described previously [1].", light, linker=linker).support == "general"
    )


def test_a_misquoted_number_is_named(linker, light):
    assert api.link(CLAIM.replace("31%", "73%"), light, linker=linker).missing_numbers == ("73%",)


def test_a_best_sentence_that_cites_others_names_them(linker, light):
    citing = light.sentences.filter(pl.col("markers").list.len() > 0).row(0, named=True)
    cited = sorted({reference for marker in citing["markers"] for reference in marker["references"]})
    assert api.link(citing["text"], light, linker=linker).onward_references == tuple(cited)


def test_a_sentence_that_is_not_linkable_is_never_ranked(linker):
    sentences = pl.DataFrame(
        {"sentence_id": ["a", "b"], "text": [CLAIM, "Fish swim."], "linkable": [False, True]}
    )
    assert [link.sentence_id for link in linker.link(CLAIM, sentences).links] == ["b"]


def test_unordered_scores_do_not_depend_on_the_order(linker, light):
    texts = light.sentences["text"].to_list() * 2
    shuffled = random.Random(0).sample(texts, len(texts))
    first = dict(zip(texts, linker.score(CLAIM, texts, ordered=False), strict=True))
    assert [first[text] for text in shuffled] == Linker(linker.settings).score(CLAIM, shuffled, ordered=False)


@settings(max_examples=25)
@given(st.text(max_size=30), st.lists(st.text(st.characters(), max_size=30), max_size=4), st.booleans())
def test_any_text_gets_one_finite_score_a_sentence(linker, citation, sentences, ordered):
    scores = linker.score(citation, sentences, ordered)
    assert len(scores) == len(sentences) and all(map(math.isfinite, scores))


def test_a_paraphrase_with_no_word_in_common_is_found_by_the_best_preset():
    sentences = [
        "Samples were stored in sealed glass jars.",
        "The physicians prescribed fewer antibiotics after training.",
        "Rainfall was recorded at noon on each day.",
    ]
    scores = api.score_sentences("Educating doctors cuts antimicrobial use.", sentences, ordered=False)
    assert max(scores) == scores[1]


def test_too_many_sentences_are_refused():
    with pytest.raises(PinciteError, match="the limit is 30,000"):
        api.score_sentences(CLAIM, ["a"] * (MAX_SENTENCES + 1), linker="fast")


def stage(light, texts, cache=None, threads=1):
    rows = [
        {"citation_id": text, "cited_article_id": "A", "text": text, "markers": [], "previous_text": ""}
        for text in texts
    ]
    candidates = light.sentences.with_row_index("position").with_columns(article_id=pl.lit("A"))
    return link_citations(
        table(rows, CITATIONS), candidates, SHIPPED_MODELS, LinkageSettings(), cache, threads
    )


def test_a_result_depends_neither_on_other_citations_nor_on_threads(light):
    alone, _ = stage(light, [CLAIM])
    together, _ = stage(light, [UNRELATED, CLAIM], threads=2)
    assert together.filter(citation_id=CLAIM).equals(alone)


def test_no_citations_give_empty_tables(light):
    links, checks = stage(light, [])
    assert (links.schema, checks.schema, len(links), len(checks)) == (LINKS, CITATION_CHECKS, 0, 0)


@pytest.fixture
def embedded(monkeypatch):
    """The texts that went through the embedding model."""
    seen, embed = [], Embedder.__call__
    monkeypatch.setattr(Embedder, "__call__", lambda self, texts: seen.extend(texts) or embed(self, texts))
    return seen


def long_article():
    rows = [f"Tank {n} was rinsed on day {n + 400}." for n in range(200)]
    rows += [f"Copper wire of gauge {n} was weighed." for n in range(200)]
    return [*rows[:150], "Fins regrew less under dim light.", *rows[150:]]


def test_a_long_article_costs_no_more_embeddings_than_a_short_one(embedded):
    scores = Linker().score(CLAIM, long_article())
    assert scores.index(max(scores)) == 150
    assert len(embedded) == 1 + LinkageSettings().embedded


def test_the_cache_gathers_the_sentences_of_several_citations(tmp_path, embedded):
    texts, citations = long_article(), ["Tanks were rinsed.", "Copper wire was weighed."]
    uncached = [Linker().score(citation, texts) for citation in citations]
    assert [Linker(cache=tmp_path).score(citation, texts) for citation in citations] == uncached
    embedded.clear()
    assert [Linker(cache=tmp_path).score(citation, texts) for citation in citations] == uncached
    assert len(embedded) == len(citations)


def test_a_sentence_is_embedded_once_and_a_damaged_cache_is_rebuilt(light, tmp_path, embedded):
    fresh, _ = stage(light, [CLAIM], tmp_path)
    embedded.clear()
    assert stage(light, [CLAIM], tmp_path)[0].equals(fresh)
    assert len(embedded) == 1  # the query
    [file] = tmp_path.rglob("*.npz")
    file.write_bytes(b"damaged")
    assert stage(light, [CLAIM], tmp_path)[0].equals(fresh)


def test_the_two_runtimes_agree():
    names = LinkageSettings()
    download_models(names)
    texts = ["Dim light slowed the regrowth of fins.", "Copper prices rose."]
    small, original = (Reranker(names.cross_encoder, runtime)(CLAIM, texts) for runtime in ("onnx", "torch"))
    assert small == pytest.approx(original, abs=0.6)
    small, original = (Embedder(names.embedding_model, runtime)(texts)[0] for runtime in ("onnx", "torch"))
    assert small.words.shape == original.words.shape == (5, 384)
    assert abs(small.sentence.astype(int) - original.sentence).mean() < 4
