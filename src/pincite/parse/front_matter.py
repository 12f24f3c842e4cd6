"""An article's own identifiers and year, from the lines printed around its text.

A wrong identifier would merge two articles, so whatever might be a cited work's is passed over.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pincite.article import Article
from pincite.text.identifiers import normal_doi, normal_pmcid, normal_pmid

_OF_ANOTHER_WORK = re.compile(
    r"original (?:article|version)|companion|related (?:article|paper)|comment(?:ary)? on|\bsee\b|reply to"
    r"|(?:correction|erratum|corrigendum) (?:to|for)|retraction of|^\[?\d{1,3}[.\]] [A-Z]"
    r"|10\.(?:5061|5281|6084|17605|17632|13039)/",  # data repositories and funders
    re.I,
)
_PART_OF_ARTICLE = re.compile(r"(?:\.[gts]\d{3}|/-/dc\w+)$")
_PMCID = re.compile(r"(?:^|PMCID:? ?|/articles/)(PMC\d+)\b")
_PMID = re.compile(r"\bPMID:? ?(\d+)\b")
_YEARS = [
    re.compile(rf"{lead}((?:19|20)\d\d)\b", re.I)
    for lead in (r"\b(?:published|year)\b.{0,30}?", r"(?:©|copyright)\D{0,20}")
]


def identified(article: Article, lines: Sequence[str]) -> Article:
    own = [line for line in lines if not _OF_ANOTHER_WORK.search(line)]
    dois = Counter(_PART_OF_ARTICLE.sub("", doi) for doi in map(normal_doi, own) if doi)
    # A DOI that a line break cut short is the beginning of the whole one.
    whole = [doi for doi, _ in dois.most_common() if not any(o != doi and o.startswith(doi) for o in dois)]
    tied = len(whole) > 1 and dois[whole[0]] == dois[whole[1]]
    year = next(filter(None, (_first(pattern, own) for pattern in _YEARS)), None)
    return replace(
        article,
        doi=whole[0] if whole and not tied else None,
        pmcid=normal_pmcid(_first(_PMCID, own)),
        pmid=normal_pmid(_first(_PMID, own)),
        year=int(year) if year else None,
    )


def _first(pattern: re.Pattern[str], lines: Sequence[str]) -> str | None:
    return next((match[1] for line in lines if (match := pattern.search(line))), None)
