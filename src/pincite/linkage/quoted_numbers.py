"""Numbers that a citation attributes to an article and that the article does not hold."""

import re
from collections.abc import Callable

from pincite.linkage.query import Query
from pincite.text.numbers import NumberIndex, find_numbers

# What follows is the citing authors' own, up to the point where they turn to someone else's.
_OWN = re.compile(
    r"\b(?:we|our|here|(?:this|present|current) (?:study|work|paper)|(?:table|fig\w*\.?) S?\d)", re.I
)
_THEIRS = re.compile(
    r"\b(?:previous(?:ly)?|earlier|reported|whereas|while|compared (?:to|with)|(?:similar|close|comparable) to"
    r"|(?:consistent|in line|agreement|agrees?|contrasts?) (?:with|to))\b",
    re.IGNORECASE,
)
_COMPARISON = re.compile(
    r"\b(?:(?:similar|close|comparable) to|(?:consistent|in line|agreement|agrees?) with"
    r"|(?:high|low|great|larg|small)er than (?:that|those|the|in|previous))",
    re.IGNORECASE,
)


def missing_numbers(query: Query, article: Callable[[], NumberIndex]) -> tuple[str, ...]:
    """Only numbers that can be nobody else's: a false alarm costs a reviewer a search of the whole article."""
    if not query.alone:
        return ()
    claim = query.attributed
    if turns := [*_OWN.finditer(claim), *_COMPARISON.finditer(claim)]:
        theirs = _THEIRS.search(claim, max(turn.start() for turn in turns))
        claim = claim[theirs.end() :] if theirs else ""
    missing = [
        number.text + "%" * (number.unit == "%")
        for number in find_numbers(claim)
        # Small counts are mostly the citing author's own tally, and a bound need not be stated anywhere.
        if number.hedge != "bound" and (number.value > 10 or number.step < 1 or number.unit == "%")
        if number not in article()
    ]
    return tuple(dict.fromkeys(missing))
