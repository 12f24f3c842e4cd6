"""This stage's slice of the config."""

from pincite.base_settings import StageSettings


class ReportSettings(StageSettings):
    pass
