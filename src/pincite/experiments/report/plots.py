"""The theses' figures, drawn from the tables of the reproduction store."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

import numpy as np
import polars as pl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

BLUE, ORANGE = "#1656b8", "#c2410c"
DECISION_COLOURS = {
    "confirmed": "#5fb98a",
    "tentative": "#f0be62",
    "rejected": "#e0736b",
    "shadow": "#9db7e0",
}
STYLE: dict[Any, Any] = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "figure.constrained_layout.use": True,
    # A name with dollar signs in it is not a formula.
    "text.parse_math": False,
}


def _in_order(column: pl.Series) -> list[Any]:
    return column.unique(maintain_order=True).to_list()


def _heat_map(
    axes: Axes, cells: pl.DataFrame, rows: Sequence[str], columns: Sequence[str], digits: int, **colours: Any
) -> Any:
    """`cells` has a row label, a column label and a value."""
    values = np.full((len(rows), len(columns)), np.nan)
    for row, column, value in cells.iter_rows():
        values[rows.index(row), columns.index(column)] = value
    image = axes.imshow(values, aspect="auto", **colours)
    for (y, x), value in np.ndenumerate(values):
        if digits and np.isfinite(value):
            dark = np.dot(image.to_rgba(value)[:3], (0.3, 0.6, 0.1)) < 0.5
            axes.text(x, y, f"{value:.{digits}f}", ha="center", va="center", size=7.5, c="w" if dark else "k")
    axes.set_xticks(range(len(columns)), columns, rotation=35, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(rows)), rows)
    axes.spines[:].set_visible(False)
    return image


def published_against_ours(metrics: pl.DataFrame) -> Figure:
    figure = Figure((11, 2.8))
    colours = {"Bugorski": ORANGE, "Houngbo": BLUE}
    panels = {"f1": "F1", "pearson": "Pearson correlation", "precision_at_k": "P@k", "ndcg_at_k": "NDCG@k"}
    for axes, (metric, title) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        rows = metrics.filter(metric=metric).drop_nulls(["published", "thesis_table", "low"])
        axes.axline((0, 0), slope=1, color="grey", linewidth=0.8)
        for thesis, colour in colours.items():
            own = rows.filter(pl.col("thesis_table").str.starts_with(thesis.lower()))
            axes.vlines(own["published"], own["low"], own["high"], colors=colour, alpha=0.15)
            axes.scatter(own["published"], own["value"], s=10, color=colour)
        top = max([0.5, *rows["published"], *rows["high"].drop_nans()]) * 1.04
        axes.set(title=title, xlabel="published", ylabel="ours", xlim=(0, top), ylim=(0, top))
    legend = [Patch(color=colour, label=thesis) for thesis, colour in colours.items()]
    figure.legend(handles=legend, loc="outside right center", frameon=False)
    return figure


def feature_correlations(correlations: pl.DataFrame) -> Figure:
    names = _in_order(correlations["first"])
    figure = Figure((11, 0.33 * len(names) + 1))
    cells = correlations.select("first", "second", "pearson")
    image = _heat_map(figure.subplots(), cells, names, names, 2, cmap="RdBu", vmin=-1, vmax=1)
    figure.colorbar(image, label="Pearson correlation")
    return figure


def boruta_importances(history: pl.DataFrame) -> Figure:
    features = (
        history.group_by("feature", "decision")
        .agg("importance")
        .sort(pl.col("importance").list.median(), "feature")
    )
    figure = Figure((11, 4))
    axes = figure.subplots()
    boxes = axes.boxplot(features["importance"].to_list(), patch_artist=True, medianprops={"color": "k"})
    for box, decision in zip(boxes["boxes"], features["decision"], strict=True):
        box.set_facecolor(DECISION_COLOURS[decision])
    axes.set_xticks(range(1, len(features) + 1), features["feature"], rotation=35, ha="right")
    axes.set_ylabel("importance (Z-score)")
    axes.legend(handles=[Patch(color=c, label=name) for name, c in DECISION_COLOURS.items()], frameon=False)
    return figure


def features_by_rating(pairs: pl.DataFrame) -> Figure:
    names = pairs.drop("paper", "sentence_id", "rating").columns
    by_rating = pairs.sort("rating").partition_by("rating")
    figure = Figure((11, 2 * ceil(len(names) / 5)))
    for number, name in enumerate(names, start=1):
        axes = figure.add_subplot(ceil(len(names) / 5), 5, number, title=name)
        axes.boxplot(
            [rated[name].to_numpy() for rated in by_rating],
            tick_labels=[str(rated["rating"][0]) for rated in by_rating],
            medianprops={"color": ORANGE},
            flierprops={"markersize": 2, "alpha": 0.4},
        )
    figure.supxlabel("rating")
    return figure


def grid_by_classifier(grid: pl.DataFrame) -> Figure:
    keys = ["fixed_expressions", "feature_set", "classifier", "weighting"]
    means = grid.group_by(keys).agg(pl.col("f1").mean()).sort(keys)
    switches, feature_sets, classifiers, weightings = (_in_order(means[key]) for key in keys)
    figure = Figure((11, 2.7 * len(switches)))
    panels = figure.subplots(len(switches), len(feature_sets), sharex=True, sharey=True, squeeze=False)
    scale = {"cmap": "viridis", "vmin": means["f1"].min(), "vmax": means["f1"].max()}
    for (fixed, feature_set), cells in means.group_by(keys[:2]):
        axes = panels[switches.index(fixed), feature_sets.index(feature_set)]
        image = _heat_map(axes, cells.drop(keys[:2]), classifiers, weightings, 3, **scale)
        axes.set_title(f"{feature_set}{', fixed expressions' if fixed else ''}")
    figure.colorbar(image, ax=panels, label="mean F1 over the filters")
    return figure


def whole_grid(grid: pl.DataFrame) -> Figure:
    fixed = pl.when("fixed_expressions").then(pl.lit("fixed")).otherwise(pl.lit("plain"))
    cells = grid.select(
        "filters",
        column=pl.concat_str("classifier", "weighting", "feature_set", fixed, separator=" "),
        f1="f1",
    )
    filters = (
        cells.group_by("filters").agg(pl.col("f1").mean()).sort("f1", "filters", descending=True)["filters"]
    )
    columns = sorted(set(cells["column"]))
    figure = Figure((11, 2 + 0.105 * len(filters)))
    axes = figure.subplots()
    image = _heat_map(axes, cells, filters.to_list(), columns, 0, cmap="viridis", interpolation="nearest")
    families, starts = np.unique([" ".join(column.split()[:2]) for column in columns], return_index=True)
    axes.set_xticks(starts - 0.5, families, rotation=45, ha="right", rotation_mode="anchor")
    axes.tick_params(axis="y", labelsize=6, length=0)
    figure.colorbar(image, label="F1", shrink=0.4)
    return figure


@dataclass(frozen=True)
class Plot:
    """Drawn if the store has `table`, and shown below that table of a thesis, or else at the top."""

    draw: Callable[[pl.DataFrame], Figure]
    table: str
    below: str | None
    caption: str


PLOTS = (
    Plot(
        published_against_ours,
        "metrics",
        None,
        "Each published score against ours, with our 95% interval. On the line, the two are equal.",
    ),
    Plot(
        grid_by_classifier,
        "section_grid",
        "bugorski-4.13",
        "F1 by classifier and weighting, for each feature set, averaged over the filters.",
    ),
    Plot(
        whole_grid,
        "section_grid",
        "bugorski-4.13",
        "Every configuration. A row is a set of filters, the best on top. Each classifier and weighting has "
        "a column for bigrams, hybrid and words, each with fixed expressions and then without.",
    ),
    Plot(
        feature_correlations,
        "feature_correlations",
        "houngbo-8.1",
        "Figure 8.1. Correlations between the features, and with the rating.",
    ),
    Plot(
        boruta_importances,
        "boruta_importances",
        "houngbo-8.1",
        "Figure 8.2. Importance over Boruta's rounds. A shadow is a shuffled copy of a feature.",
    ),
    Plot(
        features_by_rating, "rated_features", "houngbo-8.8", "Figure 8.5. Each feature by the pair's rating."
    ),
)
