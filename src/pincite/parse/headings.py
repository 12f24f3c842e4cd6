"""What a heading says about the text below it."""

import re
from functools import lru_cache

_NUMBERING = re.compile(r"^(?:[\d.]+|[ivx]+[.)]|[a-z][.)])\s*")
_BOILERPLATE = re.compile(
    r"(?:competing|conflicts? of|duality of|declarations? of).{0,25}interests?|competing financial"
    r"|^(?:authors?|contributors?)['’]?s?['’]? (?:contribution|information|details|disclosure|note)"
    r"|^(?:credit )?authorship|^contribut(?:ors|ions)$|^acknowledge?ments?|^disclosures?(?: statement)?$"
    r"|^(?:sources? of )?funding(?: sources?| statement| information)?$|^role of the (?:fund|sponsor)"
    r"|^financial (?:support|disclosure)|^grant (?:support|information)"
    r"|^(?:electronic |online )?(?:supplement(?:ary|al)|supporting|additional) "
    r"(?:online )?(?:materials?|information|data|files?|data files?)(?: files?| available)?$"
    r"|^(?:list of )?abbreviation|^pre-?publication history|^publisher['’]?s note|^open access$"
    r"|^(?:data|code)(?: and \w+)? (?:availability|accessibility|sharing)"
    r"|^availability of (?:supporting )?data"
    r"|^consent (?:for|to) publi|^ethics approval and consent|^declarations?$|^disclaimer$|^copyright"
    r"|^clinicaltrials\.gov|^nct$|^contributions? by the authors|^multimedia appendix"
    r"|^(?:clinical ?)?(?:tr(?:ia|ai)ls?|study|systematic review|review|prospero)(?:\.gov)? "
    r"(?:regist|identifier|number)|^registration|^key ?words|^references$|^bibliography$|^reviewers?$"
)
_PATTERNS = {
    "background": re.compile(
        r"introduc|background|^(?:study |research )?(?:objective|aim|purpose|goal|question|hypothes)"
        r"|^context|^rationale|^motivation|^importance$|related work|literature review|^scope$"
    ),
    "methods": re.compile(
        r"method|^materials?\b|^experimental(?: (?:section|procedure|design|detail|set|part|approach)|$)"
        r"|^(?:study |research |trial )?(?:design|settings?)\b"
        r"|^(?:participants?|subjects?|patients?)(?: and |,|$)|^main measures"
        r"|^interventions?(?:\(s\))?$|outcome(?:\(s\) and|s? and)? measure|^(?:main |primary )?outcomes?$"
        r"|^measure(?:ment)?s?$|^procedures?$|^implementation$"
        r"|^data (?:source|extraction|collection|analysis)"
        r"|^statistical analys|^(?:study |sample )?(?:selection|population|sample)$|^exposures?$"
        r"|^construction and content|^(?:eligibility|selection) criteria|^search strateg|^m[ée]todo"
    ),
    "results": re.compile(r"\bresult(?:s|ados)?\b|\bfindings?\b|^case (?:report|presentation|description)"),
    "discussion": re.compile(r"discus[sió]|^(?:study |strengths and )?limitations?\b|^comments?$"),
    "conclusions": re.compile(
        r"conclu[sdz]|^summary\b|^interpretations?$|^significance|^(?:clinical )?implications?\b"
        r"|^key messages?$|^outlook|^perspectives?$"
        r"|^future (?:direction|work|perspective)|^final (?:remarks|considerations)|^clinical relevance"
    ),
}


def _plain(heading: str) -> str:
    return _NUMBERING.sub("", heading.lower().strip(" .:"))


@lru_cache(maxsize=4096)
def is_boilerplate(heading: str) -> bool:
    """True for competing interests, funding and the like, which nobody cites."""
    return bool(_BOILERPLATE.search(_plain(heading)))


@lru_cache(maxsize=4096)
def section_of(heading: str) -> str:
    """One of the five sections, "results_discussion", or "other".

    Any other combined heading counts as its first part, but for "Methodology/Principal findings"
    and its kin, whose text is mostly results.
    """
    plain = _plain(heading)
    if is_boilerplate(heading):
        return "other"
    found = {name: match.start() for name, pattern in _PATTERNS.items() if (match := pattern.search(plain))}
    if "results" in found and "discussion" in found:
        return "results_discussion"
    if "results" in found and "methods" in found:
        return "results"
    return min(found, key=found.__getitem__, default="other")
