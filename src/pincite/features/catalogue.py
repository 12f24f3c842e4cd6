"""Every feature. Importing a module here registers the features in it."""

from pincite.errors import PinciteError
from pincite.features import distance, lsa, rouge, wordnet  # noqa: F401
from pincite.features.registry import REGISTERED, Feature
from pincite.features.settings import FeatureSettings

FEATURES = REGISTERED


def chosen_features(settings: FeatureSettings) -> list[Feature]:
    if unknown := [name for name in settings.skip if name not in FEATURES]:
        raise PinciteError(
            f"features.skip: no feature is called {', '.join(unknown)}. Choose from {', '.join(FEATURES)}."
        )
    return [
        feature
        for name, feature in FEATURES.items()
        if settings.enabled
        and name not in settings.skip
        and (settings.wordnet or feature.group != "knowledge")
    ]
