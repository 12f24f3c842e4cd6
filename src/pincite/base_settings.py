"""What every stage's slice of the config has in common."""

from pydantic import BaseModel, ConfigDict


class StageSettings(BaseModel):
    """An immutable group of settings in which an unknown key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)
