"""Fit the default extractor's weights to labelled spans, wherever the labels come from."""

from collections import defaultdict

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression

from pincite.mentions.candidates import Lexicon, end_features, list_spans, start_features
from pincite.mentions.default import MentionModel
from pincite.mentions.weights import Weights

INVERSE_PENALTY = 1.0
SMALLEST_WEIGHT = 0.02


def label_ends(cores: pl.DataFrame, spans: pl.DataFrame) -> pl.DataFrame:
    """The `begin` and `end` in `cores` of each span (`row`, `start`, `stop`) that could be found."""
    ends = spans.join(cores.select("row", "stop", end="index"), on=["row", "stop"])
    found = ends.join(cores.select("row", "start", begin="index"), on=["row", "start"])
    possible = list_spans(cores, found["end"].unique())
    return possible.join(found, on=["end", "begin"], how="semi").sort("end", "begin")


def end_examples(cores: pl.DataFrame, mentions: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    return end_features(cores, lexicon).with_columns(label=cores["index"].is_in(mentions["end"].to_list()))


def start_examples(cores: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    spans = list_spans(cores, mentions["end"].unique(maintain_order=True)).join(
        mentions.with_columns(label=True), on=["end", "begin"], how="left", maintain_order="left"
    )
    return start_features(cores, spans).with_columns(label=spans["label"].fill_null(False))


def fit_mention_model(ends: pl.DataFrame, starts: pl.DataFrame, lexicon: Lexicon) -> MentionModel:
    """Two logistic regressions. The bias of the second cancels among the starts of one end."""
    bias, end_weights = _fit(ends)
    return MentionModel(lexicon, bias, end_weights, _fit(starts)[1])


def _fit(examples: pl.DataFrame) -> tuple[float, Weights]:
    names: list[tuple[str, str]] = []
    rows, columns = [], []
    for feature in examples.drop("label"):
        values = feature.drop_nulls().unique().sort()
        rows.append(feature.is_not_null().arg_true().to_numpy())
        columns.append(feature.drop_nulls().cast(pl.Enum(values)).to_physical().cast(pl.Int32) + len(names))
        names += [(feature.name, value) for value in values]
    where = np.concatenate(rows).astype(np.int32), pl.concat(columns).to_numpy()
    matrix = csr_array((np.ones(len(where[0])), where), shape=(examples.height, len(names)))
    regression = LogisticRegression(C=INVERSE_PENALTY, solver="liblinear", random_state=0)
    regression.fit(matrix, examples["label"].to_numpy())
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    for (name, value), weight in zip(names, regression.coef_[0].tolist(), strict=True):
        if abs(weight) >= SMALLEST_WEIGHT:
            weights[name][value] = round(weight, 3)
    return round(float(regression.intercept_[0]), 3), dict(weights)
