"""This stage's slice of the config."""

from pincite.base_settings import StageSettings


class AcquireSettings(StageSettings):
    pass
