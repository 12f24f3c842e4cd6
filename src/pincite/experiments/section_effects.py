"""What the whole grid says: each variable's effect, and which of Bugorski's conclusions hold."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from pincite.experiments.intervals import mean_with_interval
from pincite.experiments.section_grid import VARIABLES
from pincite.sections.configuration import CLASSIFIERS, FEATURE_SETS, SWITCHES, TAGS, WEIGHTINGS
from pincite.sections.settings import SectionSettings
from pincite.tables import table
from pincite.weights import Floats

# The status is holds, reversed or unclear: the 95% interval of the difference is above, below or around 0.
CONCLUSIONS = pl.Schema(
    {
        **dict.fromkeys(("thesis_section", "conclusion", "status"), pl.String),
        **dict.fromkeys(("value", "low", "high"), pl.Float64),
    }
)

# Each effect is measured from the variable's first value.
_VALUES: dict[str, tuple[Any, ...]] = {
    "classifier": CLASSIFIERS,
    "weighting": tuple(WEIGHTINGS),
    "feature_set": FEATURE_SETS,
    **dict.fromkeys(SWITCHES, (False, True)),
    "tags": TAGS,
    "fixed_expressions": (False, True),
}


def score_matrix(grid: pl.DataFrame) -> Floats:
    """By configuration and article."""
    return grid["article_f1"].explode().to_numpy().reshape(len(grid), -1)


def per_article(grid: pl.DataFrame, **values: Any) -> Floats:
    """Each article's mean F1 over the configurations that have these values."""
    return score_matrix(grid.filter(**values)).mean(axis=0)


def variable_effects(grid: pl.DataFrame) -> Iterator[dict[str, Any]]:
    for variable, values in _VALUES.items():
        scores = [per_article(grid, **{variable: value}) for value in values]
        for value, found in zip(values, scores, strict=True):
            row = {"system": "cosine, mean over the grid", "setting": f"{variable}: {str(value).lower()}"}
            yield {**row, "metric": "f1", **mean_with_interval(found)}
            if value != values[0]:
                row["setting"] += f", against {str(values[0]).lower()}"
                yield {**row, "metric": "f1_change", **mean_with_interval(found - scores[0])}


def best_configuration(grid: pl.DataFrame) -> Iterator[dict[str, Any]]:
    """The top of the grid, what choosing it is worth on an unseen article, and where the thesis's best is."""
    scores = score_matrix(grid)
    totals = scores.sum(axis=1)
    best = grid.row(int(totals.argmax()), named=True)
    setting = "{classifier}, {weighting}, {feature_set}, {filters}".format(**best)
    setting += ", fixed expressions" * best["fixed_expressions"]
    row = {"system": "cosine, best of the grid", "metric": "f1"}
    yield {**row, "setting": setting, **mean_with_interval(best["article_f1"])}
    unseen = scores[(totals[:, None] - scores).argmax(axis=0), np.arange(scores.shape[1])]
    yield {**row, "setting": "chosen on the other articles", **mean_with_interval(unseen)}
    rank = (totals > _thesis_best(grid).sum() + 1e-9).sum() + 1
    yield {
        "system": "cosine, best of the thesis",
        "setting": "place in the grid",
        "metric": "rank",
        "value": rank,
    }


def _thesis_best(grid: pl.DataFrame) -> Floats:
    return per_article(grid, **SectionSettings().model_dump(include=set(VARIABLES)))


class _Claim(NamedTuple):
    """That each of `better` outscores each of `worse`. The closest pair decides."""

    thesis_section: str
    conclusion: str
    better: list[Floats]
    worse: list[Floats]


def conclusions(grid: pl.DataFrame) -> pl.DataFrame:
    rows = []
    for thesis_section, conclusion, better, worse in _claims(grid):
        gap = mean_with_interval(min(better, key=np.mean) - max(worse, key=np.mean))
        status = "holds" if gap["low"] > 0 else "reversed" if gap["high"] < 0 else "unclear"
        rows.append({"thesis_section": thesis_section, "conclusion": conclusion, "status": status, **gap})
    return table(rows, CONCLUSIONS)


def _claims(grid: pl.DataFrame) -> Iterator[_Claim]:
    def by(variable: str, among: pl.DataFrame = grid) -> dict[Any, Floats]:
        return {value: per_article(among, **{variable: value}) for value in _VALUES[variable]}

    def first(scores: dict[Any, Floats], name: Any) -> tuple[list[Floats], list[Floats]]:
        return [scores[name]], [found for other, found in scores.items() if other != name]

    def last(scores: dict[Any, Floats], name: Any) -> tuple[list[Floats], list[Floats]]:
        return first(scores, name)[::-1]

    def spread(scores: dict[Any, Floats]) -> Floats:
        return max(scores.values(), key=np.mean) - min(scores.values(), key=np.mean)

    classifiers, weightings, features = by("classifier"), by("weighting"), by("feature_set")
    words = grid.filter(feature_set="words")
    pairs = {(c, w): per_article(words, classifier=c, weighting=w) for c in CLASSIFIERS for w in WEIGHTINGS}
    no_blob = by("weighting", grid.filter(pl.col("classifier") != "section_blob"))

    yield _Claim("4.3.4", "Section blob aside, binary is the best weighting", *first(no_blob, "binary"))
    yield _Claim(
        "4.3.4", "Term frequency beats inverse corpus frequency", [weightings["tf"]], [weightings["icf"]]
    )
    yield _Claim(
        "5.1.1", "On words, the binary section blob is worst", *last(pairs, ("section_blob", "binary"))
    )
    yield _Claim("5.1.2", "Words beat bigrams", [features["words"]], [features["bigrams"]])
    yield _Claim("5.1.2", "Words beat the hybrid set", [features["words"]], [features["hybrid"]])
    yield _Claim("5.1.2", "The hybrid set beats bigrams", [features["hybrid"]], [features["bigrams"]])
    yield _Claim("4.5.3", "The symbol filter helps", *first(by("symbol"), True))
    filters = [spread(by(variable)) for variable in (*SWITCHES, "tags")]
    yield _Claim("4.5.3", "The weighting matters more than any filter", [spread(weightings)], filters)

    # Chosen on the mean with and without fixed expressions, so that the choice favours neither.
    others = ["classifier", "weighting", "feature_set", "filters"]
    ranked = grid.with_columns(both=pl.col("f1").mean().over(others).round(12)).sort("both", *others)
    best = by("fixed_expressions", ranked.group_by("classifier", maintain_order=True).tail(2))
    worst = by("fixed_expressions", ranked.group_by("classifier", maintain_order=True).head(2))
    yield _Claim("5.1.4", "Fixed expressions harm the best configurations", *first(best, False))
    yield _Claim("5.1.4", "Fixed expressions help the worst configurations", *first(worst, True))

    yield _Claim("5.1.5", "Clause triplet is the best classifier", *first(classifiers, "clause_triplet"))
    yield _Claim(
        "5.1.5", "Clause beats sentence triplet", [classifiers["clause"]], [classifiers["sentence_triplet"]]
    )
    yield _Claim("5.1.5", "Section blob is the worst classifier", *last(classifiers, "section_blob"))
    bottom_up = by("weighting", words.filter(classifier="bottom_up"))
    yield _Claim("5.2", "On words, bottom-up does best with term frequency", *first(bottom_up, "tf"))
