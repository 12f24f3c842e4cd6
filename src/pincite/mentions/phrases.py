"""Words grouped into the noun phrases that may hold a method, with their abbreviations spelt out."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import polars as pl

from pincite.mentions import seeds
from pincite.mentions.terms import ends_with_any, last_word, normalise, normalised
from pincite.mentions.words import by_type, neighbour
from pincite.tables import table
from pincite.text.abbreviations import find_definitions

DEFINITIONS = pl.Schema(
    {
        "row": pl.UInt32,
        "article_id": pl.String,
        "short": pl.String,
        "long": pl.String,
        "short_start": pl.Int32,
        "long_start": pl.Int32,
    }
)
_LATIN = ("in vitro", "in vivo", "in situ", "in silico", "ex vivo", "de novo", "post hoc", "ab initio")
_COUNTED = ("way", "sided", "tailed", "step", "fold", "dimensional", "sample")
_LINKS = ("of", "and", "in", "the", "for", "under", "after")


@dataclass(frozen=True)
class _Seeds:
    techniques: list[str]
    not_techniques: list[str]
    keywords: list[str]
    vague: list[str]
    bland: list[str]
    # Neighbouring words of the techniques' names.
    bigrams: list[str]


@cache
def _seeds() -> _Seeds:
    lists = (seeds.TECHNIQUES, seeds.NOT_TECHNIQUES, seeds.KEYWORDS, seeds.VAGUE, seeds.BLAND)
    techniques, *others = (normalise(entries.split()) for entries in lists)
    techniques += normalise(seeds.SHORT_FORMS.values())
    names = [*techniques, *_LATIN, *normalise(seeds.COLLOCATIONS.split())]
    bigrams = {" ".join(pair) for name in names for pair in pairwise(name.split())}
    not_techniques, keywords, vague, bland = others
    return _Seeds(techniques, not_techniques, keywords, vague, bland, sorted(bigrams))


def is_technique(term: pl.Expr) -> pl.Expr:
    """Whether a normalised term ends in the name of a technique."""
    by_ending = term.str.contains(seeds.TECHNIQUE_ENDINGS) & ~ends_with_any(term, _seeds().not_techniques)
    return by_ending | ends_with_any(term, _seeds().techniques)


def list_definitions(sentences: pl.DataFrame) -> pl.DataFrame:
    """Every definition of an abbreviation, with the row of its sentence."""
    rows = sentences.select("article_id", "text").with_row_index()
    return table(
        (
            (row, article_id, *definition)
            for row, article_id, text in rows.filter(pl.col("text").str.contains(r"[(\[]")).iter_rows()
            for definition in find_definitions(text)
        ),
        DEFINITIONS,
    )


def singular_short_form(short: pl.Expr) -> pl.Expr:
    return short.str.replace(r"(\p{Lu})s$", "${1}").str.replace_all(r"[\p{Pd}−]", "-")


def group_phrases(
    words: pl.DataFrame, sentences: pl.DataFrame, short_forms: Mapping[str, str]
) -> pl.DataFrame:
    """Add each word's `key` (normalised, spelt out), `kind`, context, and whether it `opens` a phrase.

    Words of no phrase are dropped. `short_forms` spells out what an article leaves undefined.
    """
    definitions = list_definitions(sentences)
    words = _spell_out(words, sentences, definitions, short_forms)
    words = _place_definitions(_classify(words), definitions)
    # The "(ROC)" of "operating characteristic (ROC) curve" is a phrase of its own, and breaks no other.
    aside = pl.col("defines") & (neighbour(pl.col("word"), -1) == "(") & (neighbour(pl.col("word"), 1) == ")")
    words = words.with_columns(aside=aside).with_columns(
        bracket=pl.col("aside").shift(1, fill_value=False) | pl.col("aside").shift(-1, fill_value=False)
    )
    stream = _add_context(_join_names(words.filter(~pl.col("aside") & ~pl.col("bracket"))))
    nominal = pl.col("nominal")
    stream = stream.with_columns(opens=~nominal | ~nominal.shift(fill_value=False) | pl.col("first"))
    asides = _add_context(words.with_columns(nominal=True, bound=False)).filter("aside")
    return (
        pl.concat([stream, asides.with_columns(opens=True).select(stream.columns)])
        # Houngbo's labels also take verbs for methods, so each is a phrase too.
        .filter(nominal | pl.col("tag").str.starts_with("VB"))
    )


def _spell_out(
    words: pl.DataFrame, sentences: pl.DataFrame, definitions: pl.DataFrame, short_forms: Mapping[str, str]
) -> pl.DataFrame:
    own = definitions.select("article_id", "long", short=singular_short_form(pl.col("short")))
    word = pl.col("word")
    words = by_type(
        words.hstack(sentences.select("article_id", "section")[words["row"]]),
        "word",
        short=singular_short_form(word),
        usual=singular_short_form(word).replace_strict(short_forms, default=None, return_dtype=pl.String),
        shape=pl.when(word.str.contains(r"^\W+$"))
        .then(pl.lit("mark"))
        .when(~word.str.contains(r"\p{L}"))
        .then(pl.lit("number"))
        .when(word.str.contains(r"\p{Lu}\w*[\p{Lu}\d]|\p{Ll}\p{Lu}"))
        .then(pl.lit("acronym"))
        .when(word.str.contains(r"^\p{Lu}"))
        .then(pl.lit("capital"))
        .otherwise(pl.lit("lower")),
        program=word.str.replace(r"\d[\d.]*$", "").is_in(seeds.PROGRAMS.split())
        | word.is_in(seeds.PROGRAMS.split()),
    )
    return words.join(
        own.unique(["article_id", "short"], keep="first"),
        on=["article_id", "short"],
        how="left",
        maintain_order="left",
    ).with_columns(long=pl.coalesce("long", "usual"), spelt=pl.coalesce("long", "usual", "word"))


def _classify(words: pl.DataFrame) -> pl.DataFrame:
    key, known = pl.col("key"), _seeds()
    words = by_type(words, "spelt", key=normalised(pl.col("spelt")))
    kind = (
        pl.when(is_technique(key))
        .then(pl.lit("technique"))
        .when(last_word(key).is_in(known.keywords))
        .then(pl.lit("keyword"))
        .when(key.is_in(known.vague))
        .then(pl.lit("vague"))
        .when(key.is_in(known.bland))
        .then(pl.lit("bland"))
        .otherwise(pl.lit("other"))
    )
    words = by_type(
        words,
        "key",
        kind=kind,
        head=last_word(key),
        opening=key.str.extract(r"^([^ ]*)"),
        bland=key.is_in(known.bland + known.vague),
    )
    # SAS is a program unless the article says that it is sleep apnoea syndrome.
    program = pl.col("program") & pl.col("long").is_null()
    program |= (pl.col("word") == "R") & neighbour(pl.col("word"), 1).is_in(
        ["version", "software", "statistical"]
    )
    return words.with_columns(kind=pl.when(program).then(pl.lit("program")).otherwise("kind"))


def _place_definitions(words: pl.DataFrame, definitions: pl.DataFrame) -> pl.DataFrame:
    """Mark the short form of each definition, and where each word stands in a long form."""
    long_forms = definitions.select(
        "row",
        start="long_start",
        long_stop=pl.col("long_start") + pl.col("long").str.len_chars().cast(pl.Int32),
    ).unique(["row", "start"], keep="first")
    short_forms = definitions.select("row", start="short_start", defines=True)
    # Offsets start again in each sentence, so the fill must not cross into the next.
    reach = pl.coalesce("long_stop", pl.when("first").then(0)).forward_fill()
    return (
        words.join(long_forms, on=["row", "start"], how="left", maintain_order="left")
        .join(short_forms.unique(), on=["row", "start"], how="left", maintain_order="left")
        .with_columns(
            pl.col("defines").fill_null(False),
            opens_long=pl.col("long_stop").is_not_null(),
            in_long=pl.col("stop") <= reach,
            closes_long=pl.col("stop") == reach,
        )
    )


def _join_names(words: pl.DataFrame) -> pl.DataFrame:
    """Add `nominal`, and `bound`: whether a word continues a known name from the word before."""
    tag, kind, key, bound = map(pl.col, ("tag", "kind", "key", "bound"))
    pair = neighbour(pl.col("head"), -1) + " " + pl.col("opening")
    words = words.with_columns(
        bound=pair.is_in(_seeds().bigrams) | (pl.col("in_long") & ~pl.col("opens_long")),
        latin=pair.is_in(_LATIN),
    )
    # "of" joins "analysis of variance" but not "analysis of mice".
    dangling = key.is_in(_LINKS) & ~(bound & bound.shift(-1, fill_value=False))
    dangling &= ~pl.col("latin").shift(-1, fill_value=False)
    words = words.with_columns(bound=bound & ~dangling & ~dangling.shift(fill_value=False))
    modifies = pl.col("dep").is_in(["amod", "compound", "nmod"])
    nominal = (
        tag.str.contains("^(JJ|NN|FW|POS)")
        | (tag.str.contains("^(VB|RB)") & modifies)
        | kind.is_in(["technique", "program"])
        | ((kind == "keyword") & (tag == "VBG"))
        | ((tag == "CD") & ((pl.col("shape") == "acronym") | neighbour(key, 1).is_in(_COUNTED)))
    )
    named = bound | bound.shift(-1, fill_value=False)
    return words.with_columns(nominal=(nominal & (pl.col("shape") != "mark")) | named).drop("latin")


def _add_context(words: pl.DataFrame) -> pl.DataFrame:
    """The words around each word. `lead` and `lead_2` skip the noun phrase and its determiner."""
    plain = (
        pl.when(pl.col("shape") == "number").then(pl.lit("0")).otherwise(pl.col("word").str.to_lowercase())
    )
    words = words.with_columns(plain=plain)
    plain, tag = pl.col("plain"), pl.col("tag")
    outside = ~pl.col("nominal") & ~tag.is_in(["DT", "PRP$", "RB"])
    lead = pl.when("first").then(pl.lit("")).when(outside.shift()).then(plain.shift()).forward_fill()
    lead_2 = pl.when("first").then(pl.lit("")).when(outside.shift()).then(neighbour(plain, -2)).forward_fill()
    return words.with_columns(
        before=neighbour(plain, -1),
        tag_before=neighbour(tag, -1),
        after=neighbour(plain, 1),
        after_2=neighbour(plain, 2),
        tag_after=neighbour(tag, 1),
        lead=lead,
        lead_2=lead_2,
    )
