"""Rank the sentences of each rated paper in every way that Houngbo's chapters 8 and 9 do."""

from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np
import polars as pl
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from pincite.experiments.linkage_results import ALL, CANDIDATE_SETS, Row
from pincite.experiments.ranking_metrics import hits_at_k, ndcg_at_k, precision_at_k
from pincite.experiments.rating_models import cross_validate, feature_matrix, in_canonical_order, linear
from pincite.features.catalogue import FEATURES
from pincite.features.registry import Matrix
from pincite.thesis_linkage.queries import query_terms
from pincite.thesis_linkage.retrieval import RETRIEVAL_MODELS, RetrievalModel, SentenceIndex, bm25
from pincite.thesis_linkage.settings import Query
from pincite.training.regression import feature_pool

WHOLE, PHRASES, MENTIONS = "whole citation", "noun phrases", "method mentions"
QUERIES: dict[str, Query] = {WHOLE: "citation", PHRASES: "noun_phrases", MENTIONS: "method_mentions"}
# Two things that the author's code does and the thesis does not say. His own stop list is lost.
LONG_STOP_LIST, SPLIT_AT_SPACES = f"{WHOLE} with a long stop list", f"{WHOLE} split at spaces"
AUTHORS_BM25, USUAL_BM25 = "BM25 (b=100)", "BM25 (b=0.75)"
RETRIEVERS: dict[str, RetrievalModel] = {
    **{name.upper(): model for name, model in RETRIEVAL_MODELS.items() if model is not bm25},
    AUTHORS_BM25: partial(bm25, b=100),
    USUAL_BM25: bm25,
}
RATINGS = range(1, 6)


def _measure(scores: Matrix, ratings: Matrix) -> Row:
    k = int((ratings > 0).sum())
    return {
        "k": k,
        "precision_at_k": precision_at_k(scores, ratings),
        "ndcg_at_k": ndcg_at_k(scores, ratings),
        "graded_ndcg_at_k": ndcg_at_k(scores, ratings, graded=True),
        **{f"rated_{rating}": int((ratings == rating).sum()) for rating in RATINGS},
        **{f"found_{rating}": hits_at_k(scores, ratings == rating, k) for rating in RATINGS},
    }


def _retrieve(sentences: list[str], citation: pl.DataFrame) -> Iterator[tuple[str, str, Matrix]]:
    index = SentenceIndex(sentences)
    searches = {name: (index, query_terms(citation, query)) for name, query in QUERIES.items()}
    searches[LONG_STOP_LIST] = (
        SentenceIndex(sentences, ENGLISH_STOP_WORDS),
        [[term for term in searches[WHOLE][1][0] if term not in ENGLISH_STOP_WORDS]],
    )
    searches[SPLIT_AT_SPACES] = (index, [citation["text"].item().lower().split()])
    for query, (article, terms) in searches.items():
        for system, model in RETRIEVERS.items():
            yield system, query, np.where(article.matches(terms) > 0, model(article, terms), -np.inf)[0]


def _regression_pools() -> Mapping[str, list[str]]:
    thesis = feature_pool("distance", "knowledge", "corpus")
    return {
        "regression": thesis,
        "regression without WordNet": feature_pool("distance", "corpus"),
        **{f"regression with {name}": [*thesis, name] for name in feature_pool("added")},
        **{f"regression on {name} alone": [name] for name in FEATURES},
    }


def _runs(pairs: pl.DataFrame, citations: pl.DataFrame, candidates: str) -> Iterator[Row]:
    pairs = pairs.with_columns(kept=CANDIDATE_SETS[candidates])
    kept = in_canonical_order(pairs.filter("kept"))
    papers, targets = kept["paper"].to_numpy(), kept["rating"].to_numpy()
    predictions = {
        system: cross_validate(linear, feature_matrix(kept, names), targets, papers)
        for system, names in _regression_pools().items()
        if candidates == ALL or len(names) > 1
    }
    for paper, article_id in pairs.select("paper", "article_id").unique().sort("paper").iter_rows():
        own = papers == paper
        dropped = pairs.filter(~pl.col("kept"), paper=paper)["rating"].to_numpy()
        rankings = [(system, WHOLE, scores[own]) for system, scores in predictions.items()]
        rankings += _retrieve(
            kept["text"].filter(own).to_list(), citations.filter(cited_article_id=article_id)
        )
        for system, query, scores in rankings:
            # A relevant sentence that the filter dropped is a miss: k stays the paper's full number.
            measures = _measure(np.append(scores, [-np.inf] * len(dropped)), np.append(targets[own], dropped))
            run = {"system": system, "query": query, "candidates": candidates}
            yield {**run, "paper": paper, "sentences": len(scores), **measures}


def score_papers(citations: pl.DataFrame, candidates: pl.DataFrame, features: pl.DataFrame) -> pl.DataFrame:
    """The table linkage_papers: one row for each system, query, candidate set and paper.

    Each regression is fitted on the other papers. `found_3` counts the sentences rated 3 in the top k.
    """
    pairs = features.join(
        candidates.select("sentence_id", "article_id", "text", "thesis_role"), on="sentence_id"
    )
    return pl.DataFrame([row for name in CANDIDATE_SETS for row in _runs(pairs, citations, name)])
