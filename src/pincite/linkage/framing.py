"""Remove the words with which a citing sentence frames a claim: who made it, where, and when.

Left in, they match the cited article's acknowledgements, its own "previous studies", and its figure legends.
"""

import re

from pincite.linkage.terms import plain_text
from pincite.text.markers import SURNAME

_PEOPLE = rf"\b{SURNAME}(?:(?: |, | and ){SURNAME}){{0,9}}"
_AND_OTHERS = r",? (?:et\.? ?al\b\.?|and (?:colleagues|co-?workers))"
AUTHORS = rf"\b{SURNAME}{_AND_OTHERS}"
_PLACE = (
    rf"(?:of|at|from) (?:the )?(?:{SURNAME} ){{0,4}}"
    r"(?:Universi|Institut|College|School|Laborator|Cent(?:er|re))"
    rf"\w*(?: (?:(?:of|for|and|de|in|at|the) ){{0,2}}{SURNAME}){{0,8}}"
)
_FRAMING = re.compile(
    rf"\b(?:{_PEOPLE}(?:{_AND_OTHERS})? {_PLACE}|{AUTHORS}|{_PLACE})"
    rf"|\bincluding {_PEOPLE} as (?:the |joint )?first authors?"
    r"|^Now,? (?:writing )?in \w+,"
    r"|\((?:see )?(?:Suppl\w+ )?(?:Fig(?:ure)?s?\.?|Tables?) S?\d[^()]{0,60}\)"
    r"|\b(?:[Ii]n )?(?:[Aa]|[Oo]ur|[Tt]he|[Tt]his)? ?\b(?:[Pp]revious|[Ee]arlier|[Rr]ecent|present|current) "
    r"(?:stud(?:y|ies)|reports?|work)\b"
)
_EMPTY_BRACKETS = re.compile(r"[(\[](?:[\s,;]|e\.g\.|see\b)*[)\]]")


def unframed(text: str) -> str:
    """Also without markers, and without the punctuation that all these leave behind."""
    text = _EMPTY_BRACKETS.sub("", _FRAMING.sub(" ", plain_text(text)))
    text = re.sub(r" (?=[,.;:)](?!\d))", "", " ".join(text.split()))
    return re.sub(r"[,;]+(?=[,.;])", "", text).strip(" ,;:").removeprefix("and ")
