"""Houngbo's Tables 6.1 to 6.5 on the author's silver corpus, both filtered and unfiltered."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import polars as pl
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedKFold

from pincite.experiments.intervals import SEED
from pincite.experiments.role_metrics import AVERAGE, Row, headline, role_rows
from pincite.experiments.role_terms import TERM_UNITS
from pincite.experiments.verdicts import verdict
from pincite.roles.selection import MEASURES
from pincite.roles.settings import Classifier, RoleSettings
from pincite.roles.thesis import classify_by_thesis
from pincite.tables import METRICS, VERDICTS, table
from pincite.text.ngrams import Keys
from pincite.training.role_data import COLUMNS
from pincite.training.thesis_roles import CLASSIFIERS, Counted, Outside

DATASET = "houngbo-silver"
FOLDS = 10

PUBLISHED_COUNTS = {
    "houngbo-6.1": {"method": 3163, "result": 6288, "conclusion": 534},
    "houngbo-6.2": {"method": 878, "result": 2399, "conclusion": 443},
}
# Precision, recall and F-measure of naive Bayes, then of the SVM.
PUBLISHED = {
    "houngbo-6.3": {
        "method": (0.923, 0.661, 0.77, 0.818, 0.521, 0.636),
        "result": (0.627, 0.813, 0.708, 0.511, 0.908, 0.654),
        "conclusion": (0.68, 0.821, 0.744, 0.923, 0.226, 0.364),
        AVERAGE: (0.779, 0.74, 0.744, 0.72, 0.621, 0.604),
    },
    "houngbo-6.4": {
        "method": (0.981, 0.957, 0.969, 0.986, 0.984, 0.985),
        "result": (0.966, 0.992, 0.979, 0.988, 0.995, 0.992),
        "conclusion": (0.98, 0.885, 0.93, 0.986, 0.95, 0.968),
        AVERAGE: (0.971, 0.971, 0.971, 0.987, 0.987, 0.987),
    },
    "houngbo-6.5": {
        "background": (0.884, 0.711, 0.788, 0.796, 0.765, 0.78),
        "method": (0.961, 0.949, 0.955, 0.97, 0.983, 0.976),
        "result": (0.952, 0.991, 0.971, 0.985, 0.988, 0.986),
        "conclusion": (0.853, 0.83, 0.842, 0.854, 0.844, 0.849),
        AVERAGE: (0.937, 0.938, 0.936, 0.95, 0.95, 0.95),
    },
}
PUBLISHED_COLUMNS = [(each, metric) for each in CLASSIFIERS for metric in ("precision", "recall", "f1")]

_STAND_IN = "Heading-labelled sentences of the sample corpus stand in for the Agarwal and Yu corpus."
_CIRCULAR = "A like classifier chose the filtered sentences, so the unfiltered rows are the fairer figure."
TITLES = {
    "houngbo-6.1": ("The silver corpus", "The author's own file, also counted in Table 3.2."),
    "houngbo-6.2": ("The silver corpus after validation", _STAND_IN),
    "houngbo-6.3": (
        "Roles on outside labels",
        "SciDT's test clauses stand in for the Agarwal and Yu corpus.",
    ),
    "houngbo-6.4": ("Three roles, cross-validated", f"{_STAND_IN} {_CIRCULAR}"),
    "houngbo-6.5": ("Four roles, cross-validated", f"{_STAND_IN} {_CIRCULAR}"),
}


def cross_validate(counted: Counted, choose: Callable[[Counted], Keys]) -> dict[Classifier, NDArray[np.str_]]:
    """Each classifier's label for each sentence. `choose` sees only the training folds."""
    predicted = {classifier: np.empty(len(counted.labels), dtype="U10") for classifier in CLASSIFIERS}
    for train, test in StratifiedKFold(FOLDS, shuffle=True, random_state=SEED).split(
        counted.labels, counted.labels
    ):
        training = counted.take(train)
        terms = choose(training)
        features = counted.take(test).features(terms)
        for classifier, labels in predicted.items():
            labels[test] = training.fit(classifier, terms).predict(features)
    return predicted


def _table_rows(
    name: str, dataset: str, corpus: str, classifier: Classifier, rows: list[Row], *, as_published: bool
) -> Iterator[Row]:
    for row in rows:
        published = PUBLISHED[name][row["role"]][PUBLISHED_COLUMNS.index((classifier, row["metric"]))]
        classes = "4 roles" if "background" in PUBLISHED[name] else "3 roles"
        yield row | {
            "dataset": dataset,
            "system": classifier,
            "setting": f"{corpus}, {classes}, {row['role']}",
            "published": published if as_published else None,
            "thesis_table": name,
        }


def _count_rows(name: str, corpus: str, labelled: pl.DataFrame) -> Iterator[Row]:
    for role, published in PUBLISHED_COUNTS[name].items():
        yield {
            "dataset": DATASET,
            "system": "silver",
            "setting": f"{corpus}, {role}",
            "metric": "sentences",
            "value": (labelled["role"] == role).sum(),
            "published": published,
            "thesis_table": name,
        }


def _corpora(role_sets: pl.DataFrame, outside: Outside, settings: RoleSettings) -> dict[str, pl.DataFrame]:
    """Each sentence once, so that no copy of it is in another fold."""
    silver = role_sets.filter(source="author_silver").select(*COLUMNS, "role")
    silver = silver.unique("text", keep="first", maintain_order=True)
    return {"unfiltered": silver, "filtered": outside.validate(silver, settings.validation_confidence)}


def reproduce_role_tables(role_sets: pl.DataFrame, headed: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """METRICS and VERDICTS, at the thesis's settings. `headed` stands in for the Agarwal and Yu corpus."""
    settings = RoleSettings()
    outside = Outside.of(headed, settings)
    corpora = _corpora(role_sets, outside, settings)
    test = role_sets.filter(pl.col("role") != "background", source="scidt_test")
    rows = [
        *_count_rows("houngbo-6.1", "unfiltered", role_sets.filter(source="author_silver")),
        *_count_rows("houngbo-6.2", "filtered", corpora["filtered"]),
    ]
    for corpus, silver in corpora.items():
        three = Counted.of(silver)
        for classifier in CLASSIFIERS:
            predicted = classify_by_thesis(test, three.fit(classifier, outside.terms))
            scores = role_rows(test["role"], predicted, test["article_id"])
            rows += _table_rows(
                "houngbo-6.3", "scidt", corpus, classifier, scores, as_published=corpus == "unfiltered"
            )
        for name, counted in {
            "houngbo-6.4": three,
            "houngbo-6.5": Counted.of(outside.with_background(silver)),
        }.items():
            for classifier, predicted in cross_validate(counted, lambda _: outside.terms).items():
                scores = role_rows(counted.labels, predicted)
                rows += _table_rows(
                    name, DATASET, corpus, classifier, scores, as_published=corpus == "filtered"
                )
    metrics = table(rows, METRICS)
    verdicts = [
        verdict(metrics, name, *texts, tolerance=0, substituted=name != "houngbo-6.1")
        for name, texts in TITLES.items()
    ]
    return metrics, table(verdicts, VERDICTS)


def compare_role_features(role_sets: pl.DataFrame, headed: pl.DataFrame) -> pl.DataFrame:
    """METRICS for each selection measure and each kind of term in chapter 5, which publishes no scores."""
    settings = RoleSettings()
    corpora = _corpora(role_sets, Outside.of(headed, settings), settings)
    counted = {corpus: Counted.of(silver) for corpus, silver in corpora.items()}
    trials = [
        (f"{corpus}, selection: {measure}", counted[corpus], measure)
        for corpus in corpora
        for measure in MEASURES
    ]
    parsed = role_sets.join(corpora["unfiltered"], on="sentence_id", how="semi", maintain_order="left")
    trials += [
        (f"unfiltered, terms: {unit}", Counted.of(parsed, find_terms(parsed)), settings.thesis_selection)
        for unit, find_terms in TERM_UNITS.items()
    ]
    rows = []
    for setting, examples, measure in trials:
        choose = partial(Counted.select, measure=measure, limit=settings.thesis_features)
        for classifier, predicted in cross_validate(examples, choose).items():
            score = headline(role_rows(examples.labels, predicted))
            rows.append(score | {"dataset": DATASET, "system": classifier, "setting": setting})
    return table(rows, METRICS)
