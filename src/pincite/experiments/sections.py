"""The default section classifier beside a position-only baseline and the thesis's best configuration."""

from pathlib import Path

import numpy as np
import polars as pl

from pincite.experiments.intervals import mean_with_interval
from pincite.experiments.section_grid import structured_corpus
from pincite.sections.cosine import classify_by_cosine
from pincite.sections.model import EVERY_CLUE, UNORDERED, Clues, SectionModel
from pincite.sections.scoring import weighted_f1
from pincite.sections.settings import SectionSettings
from pincite.tables import METRICS, table
from pincite.training.sections import score_variants

_THESIS = ("cosine, best of the thesis", "clause_triplet, binary, words, ALL")
_NAMES = {
    Clues.ORDER: ("position only", "with order"),
    Clues.WORDING: ("default sections, abstract alone", "without order"),
    Clues.WORDING | Clues.ORDER: ("default sections, abstract alone", "with order"),
    UNORDERED: ("default sections", "without order"),
    EVERY_CLUE: ("default sections", "with order"),
}


def score_default(sentences: pl.DataFrame, models: Path) -> pl.DataFrame:
    corpus = structured_corpus(sentences)
    nearest = classify_by_cosine(corpus, SectionSettings().configuration)
    scores = {
        _THESIS: [
            float(weighted_f1(a.gold, found)) for a, found in zip(corpus.articles, nearest, strict=True)
        ]
    }
    variants = score_variants(SectionModel.load(models / "sections"), corpus)
    scores |= {_NAMES[clues]: f1 for clues, f1 in variants.items()}

    rows = [
        {"system": system, "setting": setting, "metric": "f1", **mean_with_interval(f1)}
        for (system, setting), f1 in scores.items()
    ]
    for ours, rival in [(_NAMES[UNORDERED], _THESIS), (_NAMES[EVERY_CLUE], _NAMES[Clues.ORDER])]:
        change = mean_with_interval(np.subtract(scores[ours], scores[rival]))
        rows.append(
            {"system": ours[0], "setting": f"{ours[1]}, against {rival[0]}", "metric": "f1_change", **change}
        )
    return table(({**row, "dataset": "bmc92"} for row in rows), METRICS)
