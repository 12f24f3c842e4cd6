"""The tagger, the parser and the boundary rules on CRAFT's test split."""

from pathlib import Path

import polars as pl
from spacy.language import Language

from pincite.experiments.intervals import percentile_interval, resample
from pincite.tables import METRICS, table
from pincite.training.craft import read_craft
from pincite.training.language_scores import count_articles, f1_scores


def evaluate_language(craft: Path, nlp: Language) -> pl.DataFrame:
    """F1 of each layer, with an interval from resampling articles."""
    counts = count_articles(read_craft(craft, "test", nlp.vocab), nlp)
    resampled = resample(counts).sum(axis=1)
    lows, highs = percentile_interval(resampled[:, 0] / resampled[:, 1]).tolist()
    rows = [
        {"dataset": "craft", "system": "default", "setting": layer, "metric": "f1"}
        | {"value": value, "low": low, "high": high}
        for (layer, value), low, high in zip(f1_scores(counts).items(), lows, highs, strict=True)
    ]
    return table(rows, METRICS)
