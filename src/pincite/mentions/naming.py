"""When two mentions name the same method."""

import polars as pl

# Applied in order to normalised terms, whose abbreviations are already spelt out.
_SAME_METHOD = (
    (r"\bpolymerase chain reaction\b", "pcr"),
    (r"\b(immuno)?blotting\b", "${1}blot"),
)


def normal_form(term: pl.Expr) -> pl.Expr:
    """A method's key. It depends on the mention and its article alone, so adding articles changes no id."""
    for pattern, replacement in _SAME_METHOD:
        term = term.str.replace_all(pattern, replacement)
    return term.str.replace_all(r"[\W_]+", "")
