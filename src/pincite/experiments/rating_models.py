"""Houngbo's three regressions from features to ratings (section 8.4), and their cross-validation."""

from collections.abc import Callable, Sequence

import numpy as np
import polars as pl
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, LeaveOneGroupOut
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVR
from statsmodels.miscmodels.ordinal_model import OrderedModel

from pincite.experiments.intervals import SEED, percentile_interval, resample
from pincite.features.catalogue import FEATURES
from pincite.features.registry import Matrix

# Fits on values and targets, and predicts for other values.
Learner = Callable[[Matrix, Matrix, Matrix], Matrix]
FOLDS = 10


def linear(values: Matrix, targets: Matrix, unseen: Matrix) -> Matrix:
    return LinearRegression().fit(values, targets).predict(unseen)


def support_vector(values: Matrix, targets: Matrix, unseen: Matrix) -> Matrix:
    """The thesis gives no parameters. These are the defaults of Weka's SMOreg."""
    model = make_pipeline(MinMaxScaler(), SVR(kernel="linear", C=1, epsilon=0.001))
    return model.fit(values, targets).predict(unseen)


def ordinal(values: Matrix, targets: Matrix, unseen: Matrix) -> Matrix:
    """Proportional odds (equation 8.10). Two columns: the most probable rating, and the expected one."""
    # The features are nearly collinear. Whitening spans the same models, and the fit converges quickly.
    whiten = make_pipeline(StandardScaler(), PCA(1 - 1e-9, whiten=True, svd_solver="full")).fit(values)
    model = OrderedModel(targets, whiten.transform(values), distr="logit")
    fitted = model.fit(method="lbfgs", maxiter=500, disp=False, skip_hessian=True)
    probabilities, ratings = model.predict(fitted.params, whiten.transform(unseen)), np.unique(targets)
    return np.column_stack([ratings[probabilities.argmax(axis=1)], probabilities @ ratings])


def in_canonical_order(pairs: pl.DataFrame) -> pl.DataFrame:
    """Sorted by content, so that seeded folds and samples do not depend on the order that rows came in."""
    return pairs.sort("paper", *FEATURES, "rating")


def feature_matrix(pairs: pl.DataFrame, names: Sequence[str]) -> Matrix:
    return pairs.select(names).to_numpy().astype(np.float64)


def cross_validate(learner: Learner, values: Matrix, targets: Matrix, papers: Matrix | None = None) -> Matrix:
    """Each row's prediction from the other folds of the pooled rows or, given `papers`, the other papers."""
    if papers is None:
        folds = list(KFold(FOLDS, shuffle=True, random_state=SEED).split(values))
    else:
        folds = list(LeaveOneGroupOut().split(values, groups=papers))
    predictions = np.concatenate([learner(values[fit], targets[fit], values[test]) for fit, test in folds])
    # Rounded, so that equal rows tie whatever BLAS does with the last bit.
    return predictions[np.argsort(np.concatenate([test for _, test in folds]))].round(10)


def pearson_with_interval(first: Matrix, second: Matrix, papers: Matrix) -> dict[str, float]:
    """The correlation over all rows, and a 95% interval from resampling whole papers. 0 for a constant."""
    _, paper = np.unique(papers, return_inverse=True)
    x, y = first - first.mean(), second - second.mean()
    sums = np.column_stack(
        [np.bincount(paper, term) for term in (np.ones(len(x)), x, y, x * x, y * y, x * y)]
    )
    n, sx, sy, sxx, syy, sxy = np.vstack([sums.sum(axis=0), resample(sums).sum(axis=1)]).T
    spread = (n * sxx - sx**2) * (n * syy - sy**2)
    r = np.divide(n * sxy - sx * sy, np.sqrt(np.abs(spread)), out=np.zeros(len(n)), where=spread > 1e-12)
    low, high = percentile_interval(r[1:])
    return {"value": r[0], "low": low, "high": high}
