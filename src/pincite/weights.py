"""Linear models: fitted elsewhere, stored as npz without pickle, and applied with NumPy and SciPy."""

import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_array

from pincite.errors import PinciteError

Floats = NDArray[np.float64]


def save_arrays(path: Path, arrays: Mapping[str, ArrayLike]) -> None:
    """Write named arrays. The same arrays give the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_arrays(path: Path, *required: str) -> dict[str, NDArray[Any]]:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            arrays = dict(stored)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise PinciteError(f"{path}: cannot read this model ({error}). `pincite train` builds it.") from error
    if missing := [name for name in required if name not in arrays]:
        raise PinciteError(f"{path}: this model lacks {', '.join(missing)}. `pincite train` builds it.")
    return arrays


def softmax(scores: NDArray[Any]) -> Floats:
    """Probabilities from the scores in each row. Importing scipy.special would cost every job 0.1 s."""
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
    return powers / powers.sum(axis=-1, keepdims=True)


@dataclass(frozen=True)
class LinearModel:
    """`features @ weights + bias`, with a column for each class."""

    weights: NDArray[Any]
    bias: NDArray[Any]
    classes: tuple[str, ...]
    # Whatever else the model needs, such as its vocabulary.
    extras: Mapping[str, NDArray[Any]] = field(default_factory=dict)

    @classmethod
    def from_sklearn(cls, estimator: Any, **extras: NDArray[Any]) -> Self:
        """Copy a fitted linear classifier, multinomial naive Bayes, or regressor (one column, "score")."""
        if hasattr(estimator, "feature_log_prob_"):
            weights, bias = estimator.feature_log_prob_.T, estimator.class_log_prior_
        else:
            weights, bias = np.atleast_2d(estimator.coef_).T, np.atleast_1d(estimator.intercept_)
        classes = tuple(map(str, getattr(estimator, "classes_", ["score"])))
        if len(classes) == 2 and weights.shape[1] == 1:
            # softmax([0, z]) is the logistic function of z.
            weights, bias = np.hstack([np.zeros_like(weights), weights]), np.array([0, bias[0]])
        return cls(np.ascontiguousarray(weights), bias, classes, extras)

    @classmethod
    def load(cls, path: Path, *extras: str) -> Self:
        arrays = load_arrays(path, "weights", "bias", "classes", *extras)
        weights, bias, classes = (arrays.pop(name) for name in ("weights", "bias", "classes"))
        return cls(weights.astype(np.float64), bias, tuple(classes.tolist()), arrays)

    def save(self, path: Path, precision: type[np.floating[Any]] = np.float32) -> None:
        """np.float16 halves a large model, and keeps three digits of each weight."""
        weights = self.weights.astype(precision)
        save_arrays(path, {"weights": weights, "bias": self.bias, "classes": self.classes, **self.extras})

    def scores(self, features: Any) -> Floats:
        """A row of scores for each row of a sparse or dense matrix."""
        # A dense product goes to BLAS, whose rounding depends on the other rows and on the threads.
        return np.asarray(csr_array(features) @ self.weights + self.bias, dtype=np.float64)

    def probabilities(self, features: Any) -> Floats:
        return softmax(self.scores(features))

    def predict(self, features: Any) -> NDArray[np.str_]:
        return np.array(self.classes)[self.scores(features).argmax(axis=1)]
