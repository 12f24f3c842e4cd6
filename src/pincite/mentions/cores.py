"""For each word, the term that would be the mention if one ended there, and what the seeds make of it."""

import polars as pl

from pincite.mentions import seeds
from pincite.mentions.phrases import is_technique
from pincite.mentions.words import by_type

MAX_WORDS = 9

_INDEX, _KIND, _TAG, _SHAPE = pl.col("index"), pl.col("kind"), pl.col("tag"), pl.col("shape")
_BOUND, _OPENS, _CLOSES, _CORE = pl.col("bound"), pl.col("opens"), pl.col("closes"), pl.col("core")
_USING = ["using", "via", "used", "performed", "conducted", "applied", "employed", "utilizing", "applying"]
_PROGRAM_CUES = r"^(software|program|programme|package|toolbox|server|version|v\d|ver\b)"


def find_cores(phrases: pl.DataFrame) -> pl.DataFrame:
    """Add each word's `index`, its phrase's `opener`, and its `core`: the index at which its `term` starts.

    Also whether it stands where methods do (`cued`), and its class by the seeds (`seed`).
    """
    phrases = (
        phrases.with_columns(index=pl.int_range(pl.len()), closes=_OPENS.shift(-1, fill_value=True))
        .with_columns(opener=pl.when(_OPENS).then(_INDEX).forward_fill(), cued=_is_cued())
        .with_columns(core=_core())
        .with_columns(term=term_from(_CORE))
    )
    phrases = by_type(phrases, "term", technique=is_technique(pl.col("term")))
    return phrases.with_columns(named=pl.col("technique") | (_KIND == "program")).with_columns(seed=_seed())


def term_from(first: pl.Expr) -> pl.Expr:
    """The normalised term from the word at index `first` to each word."""
    key = pl.when(_TAG != "POS").then("key")
    words = [pl.when(_INDEX - back >= first).then(key.shift(back)) for back in reversed(range(MAX_WORDS))]
    return pl.concat_str(words, separator=" ", ignore_nulls=True)


def _core() -> pl.Expr:
    """After the last vague word: in "a novel microarray-based method", at "microarray-based"."""
    in_name = _BOUND | _BOUND.shift(-1, fill_value=False) | ((_SHAPE != "lower") & ~pl.col("first"))
    vague = (_KIND == "vague") | _TAG.is_in(["JJR", "JJS"])
    # Fisher's test has a name; the manufacturer's protocol has none.
    owner = (_TAG == "POS") & (_OPENS | (_SHAPE.shift() == "lower"))
    panel = pl.col("word").str.contains(r"^([a-e]|[A-H]\.|S\d+)$") | (
        pl.col("word").str.contains("^[A-H]$") & pl.col("first")
    )
    cut = (vague & ~in_name) | owner | (panel & ~_BOUND)
    long_opener = pl.when("opens_long").then(_INDEX).forward_fill()
    return (
        pl.when(pl.col("closes_long") & (_KIND == "other") & (long_opener >= pl.col("opener")))
        .then(long_opener)
        .when(_KIND == "program")
        .then(_INDEX)
        .otherwise(pl.when(_OPENS | cut.shift()).then(_INDEX).forward_fill())
        .clip(_INDEX - MAX_WORDS + 1)
    )


def _seed() -> pl.Expr:
    """Only `named` is surely a method. `keyword`, `defined` and `cued` may be; the others are not."""
    named, keyword, head = pl.col("named"), _KIND == "keyword", pl.col("head")
    last_specific = pl.when(~pl.col("bland") & (_TAG != "POS")).then(_INDEX).forward_fill().shift()
    specific = (last_specific >= _CORE).fill_null(False) | pl.col("key").str.contains(" ", literal=True)
    # "test score" ends at "test", but "Gleason score" does not end at "Gleason".
    follows_name = named.shift() | (keyword.shift() & (head == "score"))
    trails = ~_OPENS & ~_BOUND & follows_name & head.is_in(seeds.TRAILERS.split())
    continued = ~_CLOSES & ((named | keyword | _BOUND) & ~trails).shift(-1, fill_value=False)
    product = ~_CLOSES & pl.when(_CLOSES).then(head).backward_fill().is_in(seeds.PRODUCTS.split())
    ends = _CLOSES | pl.col("closes_long") | trails.shift(-1, fill_value=False)
    return (
        pl.when(~pl.col("nominal"))
        .then(pl.lit("verb"))
        .when(continued | trails | (product & (_KIND != "program")))
        .then(pl.lit("unfinished"))
        .when(named | (keyword & named.shift() & (_CORE < _INDEX)))
        .then(pl.lit("named"))
        .when(~ends & ~pl.col("after").str.contains(_PROGRAM_CUES))
        .then(pl.lit("modifier"))
        .when(keyword)
        .then(pl.when(specific).then(pl.lit("keyword")).otherwise(pl.lit("generic")))
        .when(pl.col("closes_long") | pl.col("long").is_not_null())
        .then(pl.lit("defined"))
        .when("cued")
        .then(pl.lit("cued"))
        .otherwise(pl.lit("plain"))
    )


def _is_cued() -> pl.Expr:
    """Whether the phrase stands as in "using X", "measured by X", "X was performed" or "X software"."""
    lead, after = pl.col("lead"), pl.col("after")
    return (
        lead.is_in(_USING)
        | ((lead == "by") & pl.col("lead_2").is_in(seeds.MEASURING.split()))
        | (pl.col("lead_2") + " " + lead).is_in(["subjected to", "means of"])
        | (after.is_in(["was", "were", "is"]) & pl.col("after_2").is_in([*_USING, "carried", "done"]))
        | after.str.contains(_PROGRAM_CUES)
        | ((after == "(") & pl.col("after_2").str.contains(_PROGRAM_CUES))
    )
