"""This stage's slice of the config."""

from pydantic import Field

from pincite.base_settings import StageSettings


class ReportSettings(StageSettings):
    title: str = Field("Your articles", min_length=1, description="The heading of the report's front page.")
    listed: int = Field(
        1000,
        ge=1,
        description="The most citations to check, and skipped inputs, that the front page lists.",
    )
