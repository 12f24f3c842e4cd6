"""The text filters (Bugorski 3.6). A word is a case-sensitive token with its Penn Treebank tag."""

import unicodedata
from collections.abc import Sequence

import numpy as np
import Stemmer
from numpy.typing import NDArray

from pincite.sections.configuration import Filters
from pincite.text.stop_words import STOP_WORDS

REMOVED = -1

_TAG_GROUPS = {
    "NN": ("NNS", "NNP", "NNPS"),
    "VB": ("VBD", "VBG", "VBN", "VBP", "VBZ"),
    "JJ": ("JJR", "JJS"),
    "RB": ("RBR", "RBS"),
    "PRP": ("PRP$",),
    "WP": ("WP$",),
}
MERGED_TAGS = {tag: merged for merged, tags in _TAG_GROUPS.items() for tag in tags}

# Unicode counts these as punctuation, but each stands for a word.
_SIGNS = frozenset("%‰#&@*/§†‡")


def is_symbol(token: str) -> bool:
    return _is_mark(token) and any(c in _SIGNS or unicodedata.category(c).startswith("S") for c in token)


def is_punctuation(token: str) -> bool:
    return _is_mark(token) and not is_symbol(token)


def _is_mark(token: str) -> bool:
    return not token[:1].isalnum() and not any(map(str.isalnum, token))


def filter_vocabulary(vocabulary: Sequence[tuple[str, str]], filters: Filters) -> NDArray[np.int64]:
    """A new number for each (token, tag), shared by the words that the filters make equal, or REMOVED."""
    stem = Stemmer.Stemmer("porter", 0).stemWord
    numbers: dict[tuple[str, str], int] = {}

    def number(token: str, tag: str) -> int:
        if (
            (filters.stop_word and token.lower() in STOP_WORDS)
            or (filters.punctuation and is_punctuation(token))
            or (filters.symbol and is_symbol(token))
        ):
            return REMOVED
        if filters.lower_case:
            token = token.lower()
        if filters.stem:
            token = stem(token)
        if filters.tags != "keep_tags":
            tag = MERGED_TAGS.get(tag, tag) if filters.tags == "merge_tags" else ""
        return numbers.setdefault((token, tag), len(numbers))

    return np.array([number(*word) for word in vocabulary], dtype=np.int64)
