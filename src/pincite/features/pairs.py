"""Compute the similarity features of every (citation, candidate sentence) pair."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from pincite.errors import PinciteError
from pincite.features.articles import CitedArticle, cited_articles, pair_ids, plain_texts
from pincite.features.cache import FeatureCache, content_keys
from pincite.features.catalogue import chosen_features
from pincite.features.registry import Feature, Matrix
from pincite.features.settings import FeatureSettings
from pincite.features.texts import Pairs

logger = logging.getLogger(__name__)
# Bounds the word-by-word tables of an article that is cited thousands of times.
CITATIONS_AT_ONCE = 128


def pair_features_schema(settings: FeatureSettings) -> pl.Schema:
    values = dict.fromkeys((feature.name for feature in chosen_features(settings)), pl.Float32)
    return pl.Schema({"citation_id": pl.String, "sentence_id": pl.String, **values})


def feature_values(feature: Feature, pairs: Pairs) -> Matrix:
    """A feature's matrix, checked, at the precision of the store."""
    shape = len(pairs.citations), len(pairs.candidates)
    if 0 in shape:
        return np.zeros(shape, dtype=np.float32)
    values = np.asarray(feature.compute(pairs), dtype=np.float32)
    if values.shape != shape or not np.isfinite(values).all():
        raise PinciteError(
            f"feature {feature.name}: expected a finite number for each of {shape[0]} citations by "
            f"{shape[1]} candidates, but it gave an array of shape {values.shape}"
            + ("" if values.shape != shape else " with NaN or infinity")
        )
    return values


def _batches(articles: Sequence[CitedArticle], columns: Sequence[str], models: Path) -> Iterator[Pairs]:
    for article in articles:
        candidates = plain_texts(article.candidates, columns)
        for citations in article.citations.iter_slices(CITATIONS_AT_ONCE):
            yield Pairs(plain_texts(citations, columns), candidates, models)


def feature_columns(
    articles: Sequence[CitedArticle], features: Sequence[Feature], models: Path, cache: Path | None = None
) -> dict[str, Matrix]:
    """Each feature's values, in the order of `pair_ids(articles)`."""
    caches = {feature.name: FeatureCache(cache, feature, models) for feature in features} if cache else {}
    rows: dict[str, list[tuple[bytes, Matrix]]] = {feature.name: [] for feature in features}
    computed = dict.fromkeys(rows, 0)
    wanted = {feature.columns for feature in features}
    for pairs in _batches(articles, sorted(set().union(*wanted)), models):
        keys_by_columns = {columns: content_keys(pairs, columns) for columns in wanted}
        # Features that lack the same citations share one Pairs, and so its tokens.
        subsets = {tuple(range(len(pairs.citations))): pairs}
        for feature in features:
            keys = keys_by_columns[feature.columns]
            known = caches[feature.name].stored if caches else {}
            missing = tuple(row for row, key in enumerate(keys) if key not in known)
            if missing not in subsets:
                subsets[missing] = Pairs(pairs.citations.take(missing), pairs.candidates, models)
            fresh = iter(feature_values(feature, subsets[missing]))
            rows[feature.name] += [(key, known[key] if key in known else next(fresh)) for key in keys]
            computed[feature.name] += len(missing)
    logger.info("Citations computed, by feature: %s", computed)
    for name, feature_cache in caches.items():
        feature_cache.replace(dict(rows[name]))
    empty = np.zeros(0, dtype=np.float32)
    return {name: np.concatenate([empty, *(row for _, row in keyed)]) for name, keyed in rows.items()}


def compute_pair_features(
    citations: pl.DataFrame,
    candidates: pl.DataFrame,
    models: Path,
    settings: FeatureSettings,
    cache: Path | None = None,
) -> pl.DataFrame:
    """One row for each citation and linkable sentence of its cited article, one column a feature.

    `cache` is a folder for this set of citations alone: it keeps only what the last call needed.
    """
    features = chosen_features(settings)
    if not features:
        return pl.DataFrame(schema=pair_features_schema(settings))
    articles = cited_articles(citations, candidates)
    return pair_ids(articles).with_columns(**feature_columns(articles, features, models, cache))
