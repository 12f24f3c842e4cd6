"""The words that a citation and a sentence are matched on."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import Stemmer

from pincite.text.markers import find_markers, without_markers

# Past this, a "sentence" is a pasted table or sequence; its start is enough to rank it by.
MAX_CHARACTERS = 3000
STOP_WORDS = frozenset(
    """a about after al all also although among an and any are as at be because been before being between
    both but by can could did do does during e each eg either et etc for from further furthermore g had has
    have having he her here his how however i ie if in indeed into is it its itself may might more moreover
    most much must of on one only or other others our over previous previously recent recently s same see she
    should since so some such than that the their them then there therefore these they this those through
    thus to under until up upon us very via was we were what when where whereas whether which while who
    whose will with within would yet""".split()  # noqa: SIM905
)

_WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+")
# "IL-6", "IL6" and "IL 6" should meet, so letters and digits are parted.
_LETTERS_OR_DIGITS = re.compile(r"[\d.,]+|[^\d.,]+")
_SOFT_BREAK = re.compile("\u00ad\\s*")


def plain_text(text: str, markers: Iterable[Mapping[str, Any] | tuple[int, int]] = ()) -> str:
    """The text less its citation markers: the tagged ones, and any others that can be recognised."""
    text = without_markers(text, markers)[:MAX_CHARACTERS]
    # Encoding drops lone surrogates, which JSON can hold and the tokenizers refuse.
    text = unicodedata.normalize("NFKC", _SOFT_BREAK.sub("", text)).encode(errors="ignore").decode()
    text = " ".join(text.split())
    return without_markers(text, find_markers(text))


@lru_cache(maxsize=200_000)
def _stems(word: str) -> tuple[str, ...]:
    if word in STOP_WORDS:
        return ()
    # A stemmer is not safe to share between threads, and is cheap to make.
    stemmer = Stemmer.Stemmer("english", 0)
    pieces = _LETTERS_OR_DIGITS.findall(word)
    return tuple(stemmer.stemWords([piece.replace(",", "") for piece in pieces]))


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def terms_of(text: str) -> list[str]:
    """The stems of the text's content words, in order."""
    return [stem for word in words_of(text) for stem in _stems(word)]


def content_words(text: str) -> list[re.Match[str]]:
    """Where the words that are not stop words stand."""
    return [word for word in _WORD.finditer(text) if word[0].lower() not in STOP_WORDS]
