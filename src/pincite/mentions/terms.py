"""The spelling under which words and terms are compared."""

from collections.abc import Iterable

import polars as pl

# Plurals go before case is folded, so that "MRIs" loses its s and "GWAS" keeps it.
_BEFORE_FOLDING = (
    (r"['’′`]s\b|['’“”®™©]", ""),
    (r"[\p{Pd}−/\s]+", " "),
    (r"(naly|pothe|ynthe|phore)ses\b", "${1}sis"),
    (r"ndices\b", "ndex"),
    (r"(\w[^aeiou\W])ies\b", "${1}y"),
    (r"(ch|sh|ss|x)es\b", "${1}"),
    (r"(\w\w[^suic\W])s\b", "${1}"),
)
_AFTER_FOLDING = (
    (r"is(ation|ed|ing|er)\b", "iz${1}"),
    (r"(model|label)l(ing|ed)\b", "${1}${2}"),
    (r"(col|tum|behavi|neighb)our", "${1}or"),
    (r"haem", "hem"),
    (r"\b(?:χ|chi) ?(?:2|²|squared?)\b|\bχ²", "chi square"),
    (r"^ | $", ""),
)


def normalised(text: pl.Expr) -> pl.Expr:
    """Lower case, singular and in American spelling, with spaces for hyphens and no possessives."""
    for pattern, replacement in _BEFORE_FOLDING:
        text = text.str.replace_all(pattern, replacement)
    text = text.str.to_lowercase()
    for pattern, replacement in _AFTER_FOLDING:
        text = text.str.replace_all(pattern, replacement)
    return text


def normalise(texts: Iterable[str]) -> list[str]:
    return pl.select(normalised(pl.lit(pl.Series(list(texts), dtype=pl.String)))).to_series().to_list()


def last_word(term: pl.Expr) -> pl.Expr:
    """The last word that is no number: "questionnaire" in "patient health questionnaire 9"."""
    return term.str.extract(r"([^ ]*)(?: \d+)?$")


def ends_with_any(term: pl.Expr, endings: Iterable[str]) -> pl.Expr:
    """Whether the term's last words are one of the normalised endings."""
    return (" " + term + "\n").str.contains_any([f" {ending}\n" for ending in endings])
