"""This stage's slice of the config."""

from pydantic import Field

from pincite.base_settings import StageSettings


class ResolveSettings(StageSettings):
    title_similarity: float = Field(
        90, ge=0, le=100, description="How alike (0-100) two titles must be to match without an identifier."
    )
    conflict_similarity: float = Field(
        60, ge=0, le=100, description="An identifier is not trusted when the titles are less alike than this."
    )
    year_tolerance: int = Field(
        1, ge=0, description="Years that a title match may be out by: papers appear online before print."
    )
