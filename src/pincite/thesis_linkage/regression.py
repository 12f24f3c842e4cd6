"""Houngbo's linear regression from a pair's features to its rating (section 8.8)."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pincite.errors import PinciteError
from pincite.features.catalogue import FEATURES
from pincite.features.registry import Feature, Matrix
from pincite.weights import LinearModel

WEIGHTS_FILE = "weights.npz"


@dataclass(frozen=True)
class Regression:
    features: tuple[Feature, ...]
    model: LinearModel

    @classmethod
    def load(cls, models: Path) -> "Regression":
        path = models / "regression" / WEIGHTS_FILE
        model = LinearModel.load(path, "features")
        names = model.extras["features"].tolist()
        if unknown := [name for name in names if name not in FEATURES]:
            raise PinciteError(
                f"{path}: no feature is called {unknown[0]}. `pincite train` refits this model."
            )
        return cls(tuple(FEATURES[name] for name in names), model)

    def predict(self, values: Mapping[str, Matrix]) -> Matrix:
        """The rating of each pair, from a flat array for each feature."""
        return self.model.scores(np.column_stack([values[feature.name] for feature in self.features]))[:, 0]
