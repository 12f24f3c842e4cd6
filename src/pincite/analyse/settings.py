"""This stage's slice of the config."""

from pydantic import Field

from pincite.base_settings import StageSettings


class AnalyseSettings(StageSettings):
    spacy_model: str | None = Field(
        None,
        description="The name or folder of a spaCy pipeline to tag and parse with, instead of pincite's.",
    )
