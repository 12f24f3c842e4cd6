"""Give each sentence its role, by the default model and by the thesis's classifier."""

from pathlib import Path

import polars as pl

from pincite.roles.model import MODEL, RoleModel, likeliest_roles
from pincite.roles.settings import RoleSettings
from pincite.roles.thesis import classify_by_thesis, load_thesis_model
from pincite.tables import ROLES, SENTENCE_ROLES


def assign_roles(
    sentences: pl.DataFrame, models: Path, settings: RoleSettings, *, ordered: bool = True
) -> pl.DataFrame:
    """A row of SENTENCE_ROLES for each row of SENTENCES. If not `ordered`, each is judged alone."""
    if sentences.is_empty():
        return SENTENCE_ROLES.to_frame()
    if not settings.use_headings:
        sentences = sentences.with_columns(section=pl.lit(None, pl.String))
    probabilities = RoleModel.load(models / MODEL).probabilities(sentences, ordered=ordered)
    thesis_role = None
    if settings.thesis:
        thesis_role = classify_by_thesis(sentences, load_thesis_model(models, settings.thesis_classifier))
    columns = {
        "sentence_id": sentences["sentence_id"],
        "role": likeliest_roles(probabilities),
        "thesis_role": thesis_role,
        **{f"p_{role}": probabilities[:, index] for index, role in enumerate(ROLES)},
    }
    return pl.DataFrame(columns).cast(SENTENCE_ROLES)
