"""Houngbo's IMRaD classifier (section 6.3), and its validation of the silver corpus."""

from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack

from pincite.roles.settings import RoleSettings
from pincite.roles.wording import CITES
from pincite.text.ngrams import Ngrams, find_ngrams, folded, ngram_matrix
from pincite.weights import LinearModel

MODEL = "thesis_roles"
VALIDATOR = "validator"


def thesis_ngrams(sentences: pl.DataFrame) -> Ngrams:
    """One- to three-grams with numbers masked and stop words kept. The author's corpus has no commas."""
    words = sentences.select(folded().list.filter(pl.element() != ",")).to_series()
    return find_ngrams(words, (1, 2, 3))


def thesis_flags(sentences: pl.DataFrame) -> csr_array:
    """Whether each sentence has a verb in the present, a verb in the past, and a citation."""
    tags = pl.col("tags").list
    flags = sentences.select(
        present=tags.contains("VBP") | tags.contains("VBZ"), past=tags.contains("VBD"), cites=CITES
    )
    return csr_array(flags.fill_null(False).to_numpy().astype(np.float32))


def thesis_features(sentences: pl.DataFrame, vocabulary: NDArray[np.uint32]) -> csr_array:
    counts = ngram_matrix(thesis_ngrams(sentences), vocabulary, binary=False)
    return hstack([counts, thesis_flags(sentences)], format="csr")


def classify_by_thesis(sentences: pl.DataFrame, model: LinearModel) -> NDArray[np.str_]:
    return model.predict(thesis_features(sentences, model.extras["vocabulary"]))


def label_confidence(labelled: pl.DataFrame, validator: LinearModel) -> NDArray[np.float64]:
    """The validator's probability for each sentence's `role`; zero for a role that it does not know."""
    probabilities = validator.probabilities(thesis_features(labelled, validator.extras["vocabulary"]))
    return (probabilities * (labelled["role"].to_numpy()[:, None] == np.array(validator.classes))).sum(axis=1)


def load_thesis_model(models: Path, name: str) -> LinearModel:
    return LinearModel.load(models / MODEL / f"{name}.npz", "vocabulary")


def validate_silver(
    silver: pl.DataFrame, sentences: pl.DataFrame, models: Path, settings: RoleSettings
) -> pl.DataFrame:
    """Add `confidence` and `validated` to silver_sentences. Both are null if `thesis` is off."""
    confidence = pl.lit(None, pl.Float64)
    if settings.thesis:
        labelled = silver.join(sentences, on="sentence_id", how="left", maintain_order="left")
        confidence = pl.lit(pl.Series(label_confidence(labelled, load_thesis_model(models, VALIDATOR))))
    return silver.with_columns(
        confidence=confidence.cast(pl.Float32), validated=confidence > settings.validation_confidence
    )
