"""Words as the CRAFT treebank has them."""

import re

# A full stop after one of these is part of the word, unless it also ends the sentence.
_ABBREVIATIONS = (
    r"al|[Ff]igs?|[Ee]qs?|[Rr]efs?|[Nn]os?|[Cc]at|[Cc]hr|[Ss]uppl|vs|cf|ca|approx|etc|viz|resp"
    r"|spp?|ssp|subsp|var|pv|cv|Drs?|Prof|Mrs?|Ms|St|Jr|Inc|Ltd|Co|Corp"
)
# CRAFT splits at every hyphen but those after a prefix and the one before "fold".
_PREFIXES = (
    r"(?i:anti|non|co|pre|post|sub|auto|inter|intra|mid|cross|multi|over|pro|re|semi|pseudo|hetero|homo)"
)
# Letters and digits, with the accents that may follow them as characters of their own.
_RUN = r"[^\W](?:\w|[\u0300-\u036f\u00ad])*+"

WORD = re.compile(
    rf"""
      [a-z]++(?=[ ])(?<!cannot)                    # most words, and quickly
    | (?:https?://|ftp://|www\.)[^\s<>()\[\]]*[\w/]
    | [Cc]an(?=not\b)
    | (?<=\w)['’]s\b
    | (?:(?:[A-Za-z]\.){{1,6}}[A-Za-z]|[A-Z]|{_ABBREVIATIONS})\.(?!\w|["'’”)\]]{{0,3}}$)
    | [1-9]\d{{0,2}}(?<!\d,\d)(?<!\d,\d\d)(?<!\d,\d\d\d)(?:,\d{{3}})+(?:\.\d+)?(?!\d|,\d)
    | \d+(?:\.\d+)?-fold\b
    | (?:{_PREFIXES}-(?=\w)(?!hoc))?{_RUN}(?:\.(?![A-Z][a-z]){_RUN})*
    | (?<![\w.)\]%])\.\d+
    | °[CF]\b
    | \*+ | \.{{3,}}
    | \S
    """,
    re.VERBOSE,
)


def split_words(sentence: str) -> tuple[list[str], list[int]]:
    """The words of a sentence and their offsets. Only white space lies between them."""
    matches = list(WORD.finditer(sentence))
    return [match[0] for match in matches], [match.start() for match in matches]
