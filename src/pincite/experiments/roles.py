"""Score the default role model on text that it never saw, with the thesis's classifiers beside it."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pincite.experiments.role_metrics import AVERAGE, role_rows
from pincite.roles.model import MODEL, RoleModel
from pincite.roles.thesis import classify_by_thesis, load_thesis_model
from pincite.tables import METRICS, ROLES, table
from pincite.training.role_data import headed_bodies, structured_abstracts, without_headings
from pincite.training.thesis_roles import CLASSIFIERS

POSITION_BANDS = 20


def by_position(test: pl.DataFrame) -> NDArray[np.str_]:
    """The commonest role in each twentieth of a text. It reads the answers, so it flatters position."""
    band = pl.int_range(pl.len()).over("article_id") * POSITION_BANDS // pl.len().over("article_id")
    commonest = pl.col("role").drop_nulls().mode().min().over("band").fill_null(ROLES[0])
    return test.with_columns(band=band).select(commonest).to_series().to_numpy()


def score_roles(role_sets: pl.DataFrame, articles: Mapping[str, pl.DataFrame], models: Path) -> pl.DataFrame:
    """METRICS on SciDT's test clauses, and on each set of articles with its headings hidden."""
    tests = {("scidt", "test clauses"): role_sets.filter(source="scidt_test")}
    for dataset, sentences in articles.items():
        tests[dataset, "abstracts"] = structured_abstracts(sentences)
        tests[dataset, "bodies"] = headed_bodies(sentences)
    model = RoleModel.load(models / MODEL)
    thesis = {f"thesis {classifier}": load_thesis_model(models, classifier) for classifier in CLASSIFIERS}

    rows = []
    for (dataset, kind), labelled in tests.items():
        test = without_headings(labelled)
        predictions = {
            "default": model.predict(test),
            "default, each alone": model.predict(test, ordered=False),
            **{system: classify_by_thesis(test, classifier) for system, classifier in thesis.items()},
            "position only": by_position(test),
        }
        for system, predicted in predictions.items():
            rows += [
                row | {"dataset": dataset, "system": system, "setting": f"roles of {kind}, {row['role']}"}
                for row in role_rows(test["role"], predicted, test["article_id"])
                if row["metric"] == "f1" and (system == "default" or row["role"] == AVERAGE)
            ]
    return table(rows, METRICS)
