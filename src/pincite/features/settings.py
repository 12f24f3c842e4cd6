"""This stage's slice of the config."""

from pydantic import Field

from pincite.base_settings import StageSettings


class FeatureSettings(StageSettings):
    enabled: bool = Field(True, description="Fill pair_features with Houngbo's similarity features.")
    wordnet: bool = Field(False, description="Add the features lin, res and path. This downloads WordNet.")
    skip: tuple[str, ...] = Field((), description="Names of features to leave out.")
