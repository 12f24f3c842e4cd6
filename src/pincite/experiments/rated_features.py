"""The features of the rated papers' pairs, which the experiments and the report's plots share."""

from pathlib import Path

import polars as pl

from pincite.features.pairs import compute_pair_features
from pincite.features.settings import FeatureSettings


def rated_features(
    citations: pl.DataFrame, candidates: pl.DataFrame, models: Path, cache: Path
) -> pl.DataFrame:
    """paper, sentence_id, rating, and a column for every registered feature."""
    features = compute_pair_features(citations, candidates, models, FeatureSettings(wordnet=True), cache)
    return candidates.select("paper", "sentence_id", "rating").join(
        features.drop("citation_id"), on="sentence_id", maintain_order="left"
    )
