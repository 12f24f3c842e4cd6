"""Hand a sparse matrix to scikit-learn's linear SVM."""

import numpy as np
from scipy.sparse import csr_array

from pincite.weights import Floats


def for_liblinear(features: csr_array, values: Floats) -> csr_array:
    """The matrix with these values in place of its own, and the 32-bit indices that liblinear needs."""
    return csr_array(
        (values, features.indices.astype(np.int32), features.indptr.astype(np.int32)), features.shape
    )
