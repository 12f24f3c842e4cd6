"""Rank the sentences of cited articles with the thesis's regression and retrieval models."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from pincite.errors import PinciteError
from pincite.features.articles import CitedArticle, cited_articles, pair_ids, plain_texts
from pincite.features.pairs import feature_columns, feature_values
from pincite.features.registry import Matrix
from pincite.features.texts import Pairs, Texts
from pincite.locations import SHIPPED_MODELS
from pincite.thesis_linkage.queries import query_terms
from pincite.thesis_linkage.regression import Regression
from pincite.thesis_linkage.retrieval import RETRIEVAL_MODELS, SentenceIndex, standard_terms
from pincite.thesis_linkage.settings import RANKERS, ThesisLinkageSettings

THESIS_LINKS = pl.Schema(
    {
        "citation_id": pl.String,
        "sentence_id": pl.String,
        "ranker": pl.String,
        "rank": pl.Int32,
        "score": pl.Float64,
    }
)


def score_texts(
    ranker: str, citation: str, sentences: Sequence[str], models: Path = SHIPPED_MODELS
) -> Matrix:
    """A finite score for each sentence of one article, with the whole citation as the query."""
    if ranker not in RANKERS:
        raise PinciteError(f"the thesis has no ranker called {ranker!r}. Choose from {', '.join(RANKERS)}.")
    if ranker != "regression":
        return RETRIEVAL_MODELS[ranker](SentenceIndex(sentences), [standard_terms(citation)])[0]
    regression, pairs = Regression.load(models), Pairs(Texts([citation]), Texts(sentences), models)
    return regression.predict({each.name: feature_values(each, pairs)[0] for each in regression.features})


def _articles(
    citations: pl.DataFrame, candidates: pl.DataFrame, settings: ThesisLinkageSettings
) -> list[CitedArticle]:
    if settings.candidates == "method":
        if len(candidates) and candidates["thesis_role"].is_null().all():
            raise PinciteError(
                "thesis_linkage.candidates is 'method', but no sentence has a thesis_role. "
                "Switch the thesis's role model on under `roles`, or rank all sentences."
            )
        candidates = candidates.filter(pl.col("thesis_role") == "method")
    return cited_articles(citations, candidates)


def _predicted_ratings(articles: Sequence[CitedArticle], features: pl.DataFrame, models: Path) -> Matrix:
    """In the order of `pair_ids`. A feature that the frame lacks, in whole or in part, is computed here."""
    regression = Regression.load(models)
    stored = pair_ids(articles)
    if len(features):
        stored = stored.join(features, on=["citation_id", "sentence_id"], how="left", maintain_order="left")
    values = {
        each.name: stored[each.name].to_numpy()
        for each in regression.features
        if each.name in stored and not stored[each.name].has_nulls()
    }
    if lacking := [each for each in regression.features if each.name not in values]:
        values |= feature_columns(articles, lacking, models)
    return regression.predict(values)


def _score_articles(
    articles: Sequence[CitedArticle], features: pl.DataFrame, models: Path, settings: ThesisLinkageSettings
) -> Iterator[tuple[CitedArticle, dict[str, Matrix]]]:
    """Each article with each ranker's citations-by-candidates scores."""
    with_regression = "regression" in settings.rankers
    ratings = _predicted_ratings(articles, features, models) if with_regression else np.zeros(0)
    retrieval = {name: RETRIEVAL_MODELS[name] for name in settings.rankers if name != "regression"}
    for article in articles:
        scores = {}
        if with_regression:
            own, ratings = np.split(ratings, [np.prod(article.shape)])
            scores["regression"] = own.reshape(article.shape)
        if retrieval:
            index = SentenceIndex(plain_texts(article.candidates).texts)
            queries = query_terms(article.citations, settings.query)
            scores |= {name: model(index, queries) for name, model in retrieval.items()}
        yield article, scores


def rank_by_thesis(
    citations: pl.DataFrame,
    candidates: pl.DataFrame,
    features: pl.DataFrame,
    models: Path,
    settings: ThesisLinkageSettings,
) -> pl.DataFrame:
    """The top sentences of each ranker for each citation. Of tied sentences, the earlier comes first."""
    links = [pl.DataFrame(schema=THESIS_LINKS)]
    if not (settings.enabled and settings.rankers):
        return links[0]
    for article, scores in _score_articles(
        _articles(citations, candidates, settings), features, models, settings
    ):
        stacked = np.stack(list(scores.values()), axis=1)
        best = np.argsort(-stacked, kind="stable")[..., : settings.top]
        citation, ranker, place = np.indices(best.shape).reshape(3, -1)
        columns = (
            article.citations["citation_id"].gather(citation),
            article.candidates["sentence_id"].gather(best.ravel()),
            pl.Series(list(scores)).gather(ranker),
            place + 1,
            stacked[citation, ranker, best.ravel()],
        )
        links.append(pl.DataFrame(dict(zip(THESIS_LINKS, columns, strict=True)), schema=THESIS_LINKS))
    return pl.concat(links)
