"""Split abstracts into clauses, and give each clause the body section that it summarises."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from pincite.locations import SHIPPED_MODELS
from pincite.sections.cosine import classify_by_cosine
from pincite.sections.layout import NO_SECTION, Layout, lay_out
from pincite.sections.model import EVERY_CLUE, UNORDERED, SectionModel
from pincite.sections.settings import SectionSettings
from pincite.tables import SECTIONS, table

ABSTRACT_CLAUSES = pl.Schema(
    {
        "sentence_id": pl.String,
        "clause": pl.Int32,  # from 0 in each sentence
        "start": pl.Int32,  # character offsets in the sentence
        "stop": pl.Int32,
        "text": pl.String,
        "heading_section": pl.String,  # one of SECTIONS or "other"; null if there is no heading
        "predicted_section": pl.String,
        "confidence": pl.Float32,
        "cosine_section": pl.String,  # null if the clause shares nothing with a section of the body
    }
)


def classify_clauses(
    sentences: pl.DataFrame, models: Path = SHIPPED_MODELS, settings: SectionSettings | None = None
) -> pl.DataFrame:
    """One row a clause of each abstract, less its trial registration, funding and the like."""
    settings = settings or SectionSettings()
    corpus = lay_out(sentences)
    if not corpus.articles:
        return table([], ABSTRACT_CLAUSES)
    model = SectionModel.load(models / "sections")
    clues = EVERY_CLUE if settings.use_order else UNORDERED
    by_cosine = (
        classify_by_cosine(corpus, settings.configuration)
        if settings.cosine
        else (np.full(article.abstract_size, NO_SECTION) for article in corpus.articles)
    )

    rows = []
    for article, described, nearest in zip(corpus.articles, model.describe(corpus), by_cosine, strict=True):
        found = model.probabilities(article, described, clues)
        for clause, chances, cosine in zip(_clauses(article), found, nearest, strict=True):
            cosine_section = None if cosine == NO_SECTION else SECTIONS[cosine]
            rows.append((*clause, SECTIONS[chances.argmax()], round(chances.max(), 4), cosine_section))
    return table(rows, ABSTRACT_CLAUSES)


def _clauses(article: Layout) -> Iterator[tuple[Any, ...]]:
    for sentence, first_words in zip(article.abstract, article.abstract_starts, strict=True):
        heading = "results" if sentence["section"] == "results_discussion" else sentence["section"]
        starts = [sentence["starts"][word] for word in first_words]
        for index, (start, stop) in enumerate(zip(starts, [*starts[1:], None], strict=True)):
            text = sentence["text"][start:stop].rstrip()
            yield sentence["sentence_id"], index, start, start + len(text), text, heading
