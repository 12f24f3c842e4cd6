"""Whether a citation is of a statement, of a section, or of the paper as a whole."""

import re

from pincite.linkage.query import LEAST_TERMS, Query
from pincite.linkage.results import Scope
from pincite.linkage.terms import terms_of

# A cue counts only this near the marker, in characters.
_NEAR = 90
_WAY = r"(?:protocols?|procedures?|methods?|methodolog(?:y|ies)|techniques?|recipes?|instructions|pipeline)"
_TOLD = r"(?:described|detailed|outlined|published|explained)"
_METHODS = re.compile(
    rf"\bas (?:\w+ ){{0,3}}(?:{_TOLD}|done)\b|\b{_TOLD} (?:\w+ ){{0,3}}(?:elsewhere|in (?:\w+ )?detail)\b"
    rf"|\b(?:was|were|been|is|are) (?:\w+ly )?described (?:previously|earlier|before|in\W*$)"
    rf"|\b(?:following|followed|according to|adapted|modified|based on|using|used|per) (?:\S+ ){{0,4}}{_WAY}"
    rf"\W*(?:of|by|from|in|{_TOLD}.*)?\W*$"
    rf"|\b(?:previously|earlier) (?:{_TOLD}|reported|established) (?:\S+ )?{_WAY}"
    rf"|\b{_WAY} (?:was |were )?(?:\w+ )?(?:adapted|modified|{_TOLD}) (?:from|by|in|previously)\b"
    r"|\bdetails\b.*\b(?:see|found|given|provided|available|reported|elsewhere)\b|\bfor (?:\w+ )?details\b",
    re.IGNORECASE,
)
# In a methods section only: elsewhere these say that a finding agrees with an earlier one.
_METHODS_IF_PLACED = re.compile(
    r"\bas (?:\w+ ){0,2}(?:reported|in)\b\W*(?:previously|earlier|by|in)?\W*$|\b(?:according to|following)\W*$"
    r"|\b(?:previously|earlier) described\b|\bdescribed (?:previously|by|in)\b",
    re.IGNORECASE,
)
_PAPER = re.compile(
    r"\b(?:for (?:an? |recent |further )*(?:\w+ )?(?:reviews?|overviews?)|refer(?:red)? (?:the readers? )?to)\W*"
    r"(?:see|of .*)?\W*$|\breviewed (?:\w+ )?(?:in|by|elsewhere)\W*$"
    r"|\b(?:follow(?:ing|ed|s)|according to|accordance with|adher\w+ to|in line with|compl\w+ with|conform\w+ to"
    r"|using|used|per|guided by)\b.*\b(?:statement|guidelines?|checklist|declaration|recommendations)\W*$"
    r"|\b(?:using|used|with|in|by)\b.*\b(?:software|package|program|toolkit|toolbox|database|server|plugin"
    r"|(?:version |v\.? ?)\d[\d.]*)\W*$",
    re.IGNORECASE,
)
_USED_NAME = re.compile(r"\b(?:using|used|with|via|implemented in)\b.{0,40}?([\w-]*[A-Z][\w-]*)\W*$")


def find_scope(query: Query, title: str, section: str | None) -> tuple[Scope, str | None]:
    """The scope and, for a section, its name. `section` is the citing sentence's own, if known."""
    before = query.before[-_NEAR:]
    if _METHODS.search(before) or (section == "methods" and _METHODS_IF_PLACED.search(before)):
        return "section", "methods"
    # "aligned using Bowtie [3]", where the cited title presents Bowtie.
    name = _USED_NAME.search(before)
    presented = name and re.match(rf"(?:The )?{re.escape(name[1])}\w*(?: \S+)?(?::| [-–—]|--|, an? )", title)
    if _PAPER.search(before) or presented or len(terms_of(query.text)) < LEAST_TERMS - 1:
        return "paper", None
    return "sentence", None
