"""This stage's slice of the config."""

from pydantic import Field

from pincite.base_settings import StageSettings


class EvidenceSettings(StageSettings):
    top: int = Field(3, ge=1, description="How many body sentences to keep for each abstract sentence.")
    tables: bool = Field(
        True, description="Also keep a table row or caption that holds numbers which those sentences lack."
    )
