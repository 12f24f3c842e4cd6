"""Titles in a form that survives differences of case, accents, punctuation and Greek letters."""

import unicodedata

import polars as pl

_GREEK = {chr(code): unicodedata.name(chr(code)).split()[-1].lower() for code in range(0x3B1, 0x3CA)}
_SHINGLE = 3


def title_words(title: pl.Expr) -> pl.Expr:
    plain = title.str.normalize("NFKD").str.to_lowercase().str.replace_many(_GREEK)
    return plain.str.replace_all(r"\p{M}|</?(?:i|b|em|italic|sub|sup)>", "").str.extract_all(r"[\p{L}\p{N}]+")


def title_key(title: pl.Expr) -> pl.Expr:
    """Letters and digits alone, so that "B-Z" equals "BZ"."""
    return title_words(title).list.join("")


def shingles(rows: pl.DataFrame, key: str, text: pl.Expr) -> pl.DataFrame:
    """A hash of every run of three words in each row's text: what near-equal titles share."""
    word = pl.col("word")
    return (
        rows.select(key, word=title_words(text))
        .explode("word")
        .select(
            key,
            shingle=pl.struct(word.hash().shift(-i).alias(str(i)) for i in range(_SHINGLE)).hash(),
            whole=pl.col(key) == pl.col(key).shift(1 - _SHINGLE),
        )
        .filter("whole")
        .drop("whole")
    )
