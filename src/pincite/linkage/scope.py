"""Whether a citation is of a statement, of a section, or of the paper as a whole."""

import re

from pincite.linkage.query import Query
from pincite.linkage.results import Scope
from pincite.linkage.terms import terms_of

# A cue counts only this near the marker, in characters.
_NEAR = 120
_WAY = r"(?:protocols?|procedures?|methods?|methodolog(?:y|ies)|techniques?|recipes?|instructions|pipeline)"
_TOLD = r"(?:described|detailed|outlined|published|explained)"
_USING = r"(?:using|used|via|through|implemented in)"


def _any_of(*cues: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"\b{cue}" for cue in cues), re.IGNORECASE)


_METHODS = _any_of(
    rf"as (?:(?:was|is|been|has|have|we|\w+ly) ){{0,3}}(?:{_TOLD}|done)\b(?! (?:above|below|here))",
    rf"{_TOLD} (?:\w+ ){{0,3}}(?:elsewhere|in (?:\w+ )?detail)\b",
    r"(?:was|were|been|is|are) (?:\w+ly )?described (?:previously|earlier|before|in)\W*$",
    rf"(?:following|followed|according to|adapted|modified|based on|using|used|per) (?:\S+ ){{0,4}}{_WAY}"
    rf"\W*(?:of|by|from|in|{_TOLD}.*)?\W*$",
    rf"(?:previously|earlier) (?:{_TOLD}|reported|established) (?:\S+ )?{_WAY}",
    rf"{_WAY} (?:was |were )?(?:\w+ )?(?:adapted|modified|{_TOLD}) (?:from|by|in|previously)\b",
    r"details\b.*\b(?:see|found|given|provided|available|reported|described|elsewhere)\b",
    r"for (?:\w+ )?details\b",
)
# In a methods section only: elsewhere these say that a finding agrees with an earlier one.
_METHODS_IF_PLACED = _any_of(
    r"as (?:\w+ ){0,2}(?:reported|in)\b\W*(?:previously|earlier|by|in)?\W*$",
    r"(?:according to|following|based on|given in|implemented by)\W*$",
    r"(?:previously|earlier) described\b|described (?:previously|by|in)\b",
    r"(?:as in|used in|based on|following) (?:\w+ )?(?:previous|earlier) (?:stud|work|report)",
    r"(?:full|published|standard|study) protocol\b|more detail",
)
_PAPER = _any_of(
    r"for (?:an? |recent |further )*(?:\w+ )?(?:review|overview)s?\W*(?:see|of .*)?\W*$",
    r"refer(?:red)? (?:the readers? )?to\W*$",
    r"reviewed (?:\w+ )?(?:in|by|elsewhere)\W*$",
    r"(?:follow(?:ing|ed|s)|according to|accordance with|adher\w+ to|in line with|conform\w+ to|guided by"
    r"|using|used|per)\b.*\b(?:statement|guidelines?|checklist|declaration|recommendations)\W*$",
    rf"{_USING}\b.*\b(?:software|package|program|suite|toolkit|toolbox|database|server|plugin"
    r"|(?:version |v\.? ?)\d+\.[\d.]*)\W*$",
)
_USED_NAME = re.compile(rf"\b(?:{_USING}|with)\b.{{0,40}}?(?<![\w-])([\w-]*[A-Z][\w-]*)\W*$")


def find_scope(query: Query, title: str, section: str | None) -> tuple[Scope, str | None]:
    """The scope and, for a section, its name. `section` is the citing sentence's own, if known."""
    before = query.before[-_NEAR:]
    if _METHODS.search(before) or (section == "methods" and _METHODS_IF_PLACED.search(before)):
        return "section", "methods"
    # "aligned using Bowtie [3]", where the cited title presents Bowtie.
    name = _USED_NAME.search(before)
    presented = name and re.match(rf"(?:The )?{re.escape(name[1])}\w*(?: \S+)?(?::| ?[–—]| -|, an? )", title)
    if _PAPER.search(before) or presented or not terms_of(query.text):
        return "paper", None
    return "sentence", None
