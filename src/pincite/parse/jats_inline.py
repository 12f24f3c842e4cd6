"""Flatten a JATS paragraph into one line of text."""

import re

from pincite.parse.jats_markers import OPEN, flag
from pincite.parse.xml import Element, text_of

FLOATS = frozenset(
    {"fig", "fig-group", "table-wrap", "table-wrap-group", "table", "array", "boxed-text", "fn"}
    | {"supplementary-material", "media"}
)
_STYLES = frozenset({"italic", "bold", "sub"})  # the commonest tags, so they are tried first
_SPACED = frozenset(
    {"p", "title", "label", "break", "list", "def-list", "def-item", "term", "def", "disp-quote", "attrib"}
    | {"statement", "preformat", "disp-formula-group", "hr"}
)
_FORMULAS = frozenset({"inline-formula", "disp-formula", "tex-math", "alternatives"})
_SILENT = frozenset({"graphic", "inline-graphic", "object-id", "alt-text", "long-desc", "permissions"})
_TEX_BODY = re.compile(r"\\begin\{document\}(.*)\\end\{document\}", re.DOTALL)
_EXPONENT = re.compile(r"[-−–+]?\d+")
_RAISED = str.maketrans("0123456789-−–+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁻⁺")


class InlineReader:
    """Reads running text, flags its citations, and sets aside the floats that interrupt it."""

    def __init__(self, reference_ids: dict[str, int]) -> None:
        self._reference_ids = {rid: str(position) for rid, position in reference_ids.items()}
        self.floats: list[Element] = []

    def read(self, element: Element) -> str:
        text = element.text or ""
        if len(element):  # lxml's iterator costs more than this check
            for child in element:
                text += self._read_child(child, text) + (child.tail or "")
        return text

    def _read_child(self, child: Element, before: str) -> str:
        tag = child.tag
        if tag in _STYLES:
            return self.read(child)
        if tag == "xref":
            return self._read_xref(child)
        if tag == "sup":
            raised = self.read(child)
            # Run together, 10 to the power 5 would read as 105.
            is_power = before[-1:].isdecimal() and _EXPONENT.fullmatch(raised)
            return raised.translate(_RAISED) if is_power else raised
        if tag in FLOATS:
            self.floats.append(child)
            return ""
        if tag in _SPACED:
            return f" {self.read(child)} "
        if tag == "list-item":
            return ("" if child.find("label") is not None else " • ") + self.read(child)
        if tag in _FORMULAS or tag.endswith("}math"):
            return f" {self._read_formula(child)} " if tag == "disp-formula" else self._read_formula(child)
        return "" if tag in _SILENT else self.read(child)

    def _read_xref(self, xref: Element) -> str:
        printed = self.read(xref)
        if OPEN in printed:
            return printed
        rid = xref.get("rid", "")
        known = self._reference_ids
        positions = known.get(rid) or " ".join([known[each] for each in rid.split() if each in known])
        return flag(positions, printed) if positions or xref.get("ref-type") == "bibr" else printed

    def _read_formula(self, formula: Element) -> str:
        if (math := next(formula.iter("{*}math"), None)) is not None:
            return "".join(map(text_of, math.iter("{*}mi", "{*}mn", "{*}mo", "{*}mtext", "{*}ms")))
        if (tex := next(formula.iter("tex-math"), None)) is not None:
            body = _TEX_BODY.search(tex.text or "")
            return (body[1] if body else tex.text or "").strip().strip("$")
        return self.read(formula)
