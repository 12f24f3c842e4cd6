"""N-gram features of lists of words, as sparse matrices.

An n-gram is known by a 32-bit key built from CRC-32 and integer arithmetic, so a stored vocabulary
means the same under every version of Python, NumPy and Polars.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array

Keys = NDArray[np.uint32]

# An odd multiplier (2**64 over the golden ratio) carries every bit into the top half, which is the key.
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)


@dataclass(frozen=True)
class Ngrams:
    """Occurrences in `size` rows: the n-gram `keys[i]` occurs in row `rows[i]`."""

    rows: NDArray[np.int32]
    keys: Keys
    size: int


def folded(words: str | pl.Expr = "words") -> pl.Expr:
    """A list column of words in lower case, with each number written as 0."""
    column = pl.col(words) if isinstance(words, str) else words
    return column.list.eval(pl.element().str.to_lowercase().str.replace_all(r"\d+(?:[.,]\d+)*", "0"))


def find_ngrams(words: pl.Series, orders: Sequence[int] = (1, 2), field: str = "") -> Ngrams:
    """The n-grams of each list of strings. The same n-gram has another key in another `field`."""
    lengths = words.list.len().fill_null(0).to_numpy()
    flat = words.filter(pl.Series(lengths > 0)).explode().cast(pl.String).fill_null("")
    distinct = flat.unique()
    checksums = np.array([zlib.crc32(word.encode()) for word in distinct.to_list()], dtype=np.uint64)
    hashes = checksums[flat.cast(pl.Enum(distinct)).to_physical().to_numpy()]
    rows = np.repeat(np.arange(len(words), dtype=np.int32), lengths)

    found = []
    state = np.full(len(hashes), zlib.crc32(field.encode()) + 1, dtype=np.uint64) * _MULTIPLIER
    for order in range(1, max(orders) + 1):
        last = hashes[order - 1 :]
        state = state[: len(last)]
        state = (state ^ (state >> _HALF) ^ last) * _MULTIPLIER
        if order in orders:
            inside = rows[: len(last)] == rows[order - 1 :]
            keys = (state[inside] >> _HALF).astype(np.uint32)
            found.append(Ngrams(rows[: len(last)][inside], keys, len(words)))
    return merge_ngrams(found)


def merge_ngrams(parts: Iterable[Ngrams]) -> Ngrams:
    """Pool several kinds of n-gram from the same rows."""
    parts = list(parts)
    rows = np.concatenate([part.rows for part in parts])
    return Ngrams(rows, np.concatenate([part.keys for part in parts]), parts[0].size)


def build_vocabulary(ngrams: Ngrams, min_rows: int = 2, limit: int | None = None) -> Keys:
    """The sorted keys found in at least `min_rows` rows; with a `limit`, the commonest of them."""
    pairs = np.sort(ngrams.keys.astype(np.uint64) << _HALF | ngrams.rows.astype(np.uint64))
    first = np.ones(len(pairs), dtype=bool)
    first[1:] = pairs[1:] != pairs[:-1]
    keys, counts = np.unique((pairs[first] >> _HALF).astype(np.uint32), return_counts=True)
    keys, counts = keys[counts >= min_rows], counts[counts >= min_rows]
    return np.sort(keys[np.argsort(-counts, kind="stable")[:limit]])


def ngram_matrix(ngrams: Ngrams, vocabulary: Keys, *, binary: bool = True) -> csr_array:
    """A row for each list and a column for each key of the vocabulary: presence, or else counts."""
    columns = (
        pl.Series(ngrams.keys)
        .replace_strict(vocabulary, np.arange(len(vocabulary)), default=-1, return_dtype=pl.Int32)
        .to_numpy()
    )
    known = columns >= 0
    ones = np.ones(known.sum(), dtype=np.float32)
    matrix = csr_array((ones, (ngrams.rows[known], columns[known])), shape=(ngrams.size, len(vocabulary)))
    if binary:
        matrix.data[:] = 1
    return matrix


def unit_rows(matrix: csr_array) -> csr_array:
    """Scale each row to length one."""
    lengths = np.sqrt(matrix.power(2).sum(axis=1))
    data = matrix.data / np.repeat(lengths, np.diff(matrix.indptr))
    return csr_array((data, matrix.indices, matrix.indptr), shape=matrix.shape)
