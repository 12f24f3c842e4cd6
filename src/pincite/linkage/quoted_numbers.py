"""Numbers that a citation attributes to an article and that the article does not hold."""

import re
from collections.abc import Callable

from pincite.linkage.query import Query
from pincite.text.numbers import NumberIndex, find_numbers

# What follows is the citing authors' own, up to the point where they turn to someone else's.
_OWN = re.compile(
    r"\b(?:we(?! (?:have )?(?:previously|earlier))|our(?! (?:previous|earlier))|here"
    r"|(?:this|present|current) (?:study|work|paper)|(?:table|fig\w*\.?) S?\d)\b",
    re.IGNORECASE,
)
_OTHERS = re.compile(r"\b(?:previous(?:ly)?|earlier|reported|et al|colleagues)\b", re.IGNORECASE)
# The marker belongs to the comparison or the comment that ends the sentence, not to the figures before it.
_TURN = re.compile(
    r"\b(?:(?:similar|close|comparable) to|(?:consistent|in line|agreement|agrees?) with"
    r"|(?:high|low|great|larg|small)er than (?=that|those|the|in|previous)"
    r"|confirming|suggesting|indicating|which (?:could|may|might|suggests?))\b",
    re.IGNORECASE,
)


def _claim(query: Query) -> str:
    claim = query.attributed
    # A marker inside brackets vouches only for what they hold.
    _, bracket, aside = claim.rpartition("(")
    if bracket and ")" not in aside and len(aside.split()) > 3:
        return aside
    if own := [*_OWN.finditer(claim)]:
        others = _OTHERS.search(claim, own[-1].end())
        claim = claim[others.start() :] if others else ""
    turns = [*_TURN.finditer(claim)]
    return claim[turns[-1].end() :] if turns else claim


def missing_numbers(query: Query, article: Callable[[], NumberIndex]) -> tuple[str, ...]:
    """Only numbers that can be nobody else's: a false alarm sends a reviewer through the whole article."""
    if not query.alone:
        return ()
    missing = [
        number.text + "%" * (number.unit == "%")
        for number in find_numbers(_claim(query))
        # Small counts are mostly the citing author's own tally, and a bound need not be stated anywhere.
        if number.hedge != "bound" and (number.value > 10 or number.step < 1 or number.unit == "%")
        if number not in article()
    ]
    return tuple(dict.fromkeys(missing))
