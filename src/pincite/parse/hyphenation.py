"""Undo the hyphens that end printed lines, using the document as its own dictionary."""

import re
from collections import Counter

# Stands where a line ended in a hyphen, until the whole document can say whether the hyphen belongs.
BREAK = "\xad"

_WORD = re.compile(r"[^\W\d_]+")
_BROKEN = re.compile(rf"(?<!\w)(\w*){BREAK}(?=(\w*))")
_PIECES = re.compile(rf"(?<!\w)\w*{BREAK}\w*")
_COMPOUND = re.compile(r"(?<!\w)(?=(\w+-\w+))")
_HYPHENATED_PREFIXES = {"non", "self", "well", "cross", "half", "high", "low", "long", "short"}
_NUMBERS = {"one", "two", "three", "four", "five"}
_HYPHENATED_ENDINGS = {"based", "like", "induced", "mediated", "related", "specific", "free", "fold", "up"}
# Words of their own, but far more often the first or last part of a longer one.
_AFFIXES = {"with", "there", "where", "over", "under", "out", "inter", "for", "how", "some", "able", "less"}
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"})


def without_ligatures(text: str) -> str:
    return text.translate(_LIGATURES)


def join_lines(first: str, second: str) -> str:
    if first.endswith((BREAK, "-", "‐")) and first[-2:-1].isalnum():
        return f"{first[:-1]}{BREAK}{second}"
    tight = first.endswith(("–", "—", "/")) and not first[-2:-1].isspace()
    return f"{first}{'' if tight else ' '}{second}"


class Spelling:
    """How a document spells its words where no line breaks them."""

    def __init__(self, text: str) -> None:
        whole = _PIECES.sub(" ", text.lower())
        self._words = Counter(_WORD.findall(whole))
        self._compounds = Counter(_COMPOUND.findall(whole))

    def mend(self, text: str) -> str:
        if BREAK not in text:
            return text
        return _BROKEN.sub(lambda match: match[1] + self._joint(match[1], match[2]), text)

    def _joint(self, before: str, after: str) -> str:
        first, second = before.lower(), after.lower()
        joined, hyphenated = self._words[first + second], self._compounds[f"{first}-{second}"]
        if joined or hyphenated:
            return "" if joined >= hyphenated else "-"
        if after in ("and", "or", "to") and len(before) > 2:  # "pre- and post-"
            return "" if after == "or" and not self._words[first] else "- "
        if before.isupper() and after.isupper() and min(len(before), len(after)) > 3:
            return ""
        if not (before[-1:].islower() and after[:1].islower()):
            return "-"
        if first in _NUMBERS and len(second) > 3:
            return "-"
        if first in _HYPHENATED_PREFIXES and len(second) > 3 and self._words[second]:
            return "-"
        both_words = all(len(w) > 2 and self._words[w] and w not in _AFFIXES for w in (first, second))
        return "-" if both_words or second in _HYPHENATED_ENDINGS else ""
