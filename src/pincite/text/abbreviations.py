"""Abbreviations that a text defines, by the algorithm of Schwartz and Hearst (2003)."""

import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_SHORT_FORM = 12
MAX_LONG_FORM = 200

# What an opening bracket holds, up to the first aside: "(HR; 95% CI ...)" gives "HR".
_BRACKETED = re.compile(rf"(?<=\s)[(\[]\s?([^()\[\]]{{2,{MAX_LONG_FORM}}}?)\s?(?:[)\]]|[;,]\s)")
# A long form reaches back over none of these.
_BOUNDARY = re.compile(r"[.;:!?]\s|\s[(\[]|[)\]],?\s|\n")
_POINTER = re.compile(r"(?:fig|tab|eq|ref|suppl)[a-z]*\.? ?S?\d", re.IGNORECASE)
_FUNCTION_WORDS = frozenset(
    {"a", "an", "and", "are", "as", "at", "by", "for", "from", "in", "is", "of", "on", "or"}
    | {"that", "the", "these", "this", "to", "was", "we", "were", "which", "with"}
)
# Letters can always be found somewhere in a clause; one of these shows that they were.
_CLAUSE_WORDS = frozenset({"are", "been", "has", "have", "is", "that", "using", "was", "we", "were", "which"})


class Definition(NamedTuple):
    """An abbreviation and what it stands for, each with its offset in the text."""

    short: str
    long: str
    short_start: int
    long_start: int


def find_abbreviations(text: str) -> dict[str, str]:
    """Each short form that the text defines, and its long form. The first definition wins."""
    abbreviations: dict[str, str] = {}
    for definition in find_definitions(text):
        abbreviations.setdefault(definition.short, definition.long)
    return abbreviations


def find_definitions(text: str) -> Iterator[Definition]:
    """Every "long form (SF)" and "SF (long form)" in the text, in order."""
    for bracket in _BRACKETED.finditer(text):
        inside = bracket[1]
        window_start = max(0, bracket.start() - MAX_LONG_FORM)
        window = text[window_start : bracket.start()].rstrip()
        before = _BOUNDARY.split(window)[-1]
        stop = window_start + len(window)
        if _is_short_form(inside):
            if long := _long_form(inside, before):
                yield Definition(inside, long, bracket.start(1), stop - len(long))
        elif before and " " in inside:
            short = before.split()[-1]
            if sum(map(str.isupper, short)) > 1 and _is_short_form(short) and _spells(short, inside):
                yield Definition(short, inside, stop - len(short), bracket.start(1))


def _is_short_form(text: str) -> bool:
    return (
        2 <= len(text) <= MAX_SHORT_FORM
        and text[0].isalnum()
        and text.count(" ") < 2
        # Schwartz and Hearst ask for no capital, and so take "(left)" or "(mean)" for short forms.
        and any(map(str.isupper, text))
        and not any(sign in text for sign in "=<>%")
        and not _POINTER.match(text)
    )


def _spells(short: str, long: str) -> bool:
    return _long_form(short, long) == long


def _long_form(short: str, before: str) -> str | None:
    """The shortest end of `before` with the short form's letters in order, the first starting a word."""
    letters = [letter.lower() for letter in short if letter.isalnum()]
    start = len(before)
    for index in reversed(range(len(letters))):
        start -= 1
        while start >= 0 and (
            before[start].lower() != letters[index] or (index == 0 and not _starts_word(before, start))
        ):
            start -= 1
        if start < 0:
            return None
    long = before[before.rfind(" ", 0, start) + 1 :].lstrip("\"'‘“([")
    words = long.split()
    too_long = len(words) > min(len(short) + 5, 2 * len(short))
    if too_long or len(long) <= len(short) or short in words or not _CLAUSE_WORDS.isdisjoint(words):
        return None
    return long


def _starts_word(text: str, index: int) -> bool:
    """A function word does not count: "AUC" is not "an area under the curve" from its "an"."""
    if index and text[index - 1].isalnum():
        return False
    return text[index:].partition(" ")[0].lower() not in _FUNCTION_WORDS
