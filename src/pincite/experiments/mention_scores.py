"""Precision, recall and F1 of spans, by exact span and by overlap."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pincite.experiments.intervals import percentile_interval, resample

_START, _STOP, _GOLD_START, _GOLD_STOP = map(pl.col, ("start", "stop", "start_gold", "stop_gold"))
MATCHES = {
    "exact span": (_START == _GOLD_START) & (_STOP == _GOLD_STOP),
    "overlap": (_START < _GOLD_STOP) & (_GOLD_START < _STOP),
}
METRIC_NAMES = ("precision", "recall", "f1")

# For each sentence: spans found, found spans that match, gold spans, and gold spans that are matched.
Counts = NDArray[np.float64]


def count_matches(found: pl.DataFrame, gold: pl.DataFrame, sentences: int, match: str) -> Counts:
    """Both frames have `row`, `start` and `stop`."""
    pairs = found.join(gold, on="row", suffix="_gold").filter(MATCHES[match])
    right, matched = pairs.unique(["row", "start", "stop"]), pairs.unique(["row", "start_gold", "stop_gold"])
    columns = [
        np.bincount(spans["row"].to_numpy(), minlength=sentences) for spans in (found, right, gold, matched)
    ]
    return np.column_stack(columns).astype(float)


def without_nested(spans: pl.DataFrame) -> pl.DataFrame:
    """Drop each span that lies inside another."""
    inside = (_START >= _GOLD_START) & (_STOP <= _GOLD_STOP) & ~MATCHES["exact span"]
    nested = spans.join(spans, on="row", suffix="_gold").filter(inside)
    return spans.join(nested, on=["row", "start", "stop"], how="anti")


def precision_recall_f1(totals: Counts) -> NDArray[np.float64]:
    """From counts summed over sentences, along the last axis. A ratio with nothing to count is 0."""

    def ratio(part: NDArray[np.float64], whole: NDArray[np.float64]) -> NDArray[np.float64]:
        return part / np.where(whole > 0, whole, 1)

    precision, recall = ratio(totals[..., 1], totals[..., 0]), ratio(totals[..., 3], totals[..., 2])
    return np.stack([precision, recall, ratio(2 * precision * recall, precision + recall)], axis=-1)


def scores_with_intervals(counts: Counts) -> list[dict[str, str | float]]:
    """Each metric over all sentences, and its 95% interval from resampling them."""
    lows, highs = percentile_interval(precision_recall_f1(resample(counts).sum(axis=1)))
    values = precision_recall_f1(counts.sum(axis=0))
    return [
        {"metric": metric, "value": float(value), "low": float(low), "high": float(high)}
        for metric, value, low, high in zip(METRIC_NAMES, values, lows, highs, strict=True)
    ]
