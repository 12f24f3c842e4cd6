"""The default extractor's two questions, as features: does a mention end at this word, and where does it start?"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import polars as pl

from pincite.mentions import seeds
from pincite.mentions.phrases import is_technique
from pincite.mentions.rule import ADJECTIVE_OR_NOUN
from pincite.mentions.settings import THESIS_KEYWORDS
from pincite.mentions.words import by_type

MAX_WORDS = 9

_INDEX, _KIND, _TAG = pl.col("index"), pl.col("kind"), pl.col("tag")
_USING = ["using", "via", "used", "performed", "conducted", "applied", "employed", "utilizing", "applying"]
_PROGRAM_CUES = r"^(software|program|programme|package|toolbox|server|version|v\d|ver\b)"


@dataclass(frozen=True)
class Lexicon:
    """What is known of terms before any sentence is read. All but `verdicts` is counted in a corpus."""

    short_forms: Mapping[str, str] = field(default_factory=lambda: seeds.SHORT_FORMS)
    # Whether a term is a method: "yes" or "no".
    verdicts: Mapping[str, str] = field(default_factory=dict)
    # How often a term, or a term's last word, stands where methods stand.
    term_profiles: Mapping[str, str] = field(default_factory=dict)
    head_profiles: Mapping[str, str] = field(default_factory=dict)


def term_from(first: pl.Expr) -> pl.Expr:
    """The normalised term from the word at index `first` to each word."""
    key = pl.when(_TAG != "POS").then("key")
    words = [pl.when(_INDEX - back >= first).then(key.shift(back)) for back in reversed(range(MAX_WORDS))]
    return pl.concat_str(words, separator=" ", ignore_nulls=True)


def find_cores(phrases: pl.DataFrame) -> pl.DataFrame:
    """Add each word's `core`: where a name that ends there starts, once vague words are cut off.

    Also its `term`, whether it stands where methods do (`cued`), and what the seeds make of it (`seed`).
    """
    shape, bound, closes, core = map(pl.col, ("shape", "bound", "closes", "core"))
    in_name = bound | bound.shift(-1, fill_value=False) | ((shape != "lower") & ~pl.col("first"))
    cut = ((_KIND == "vague") & ~in_name) | ((_TAG == "POS") & (pl.col("opens") | (shape.shift() == "lower")))
    cut |= _TAG.is_in(["JJR", "JJS"]) & ~in_name
    phrases = (
        phrases.with_columns(
            index=pl.int_range(pl.len()), cut=cut, closes=pl.col("opens").shift(-1, fill_value=True)
        )
        .with_columns(
            opener=pl.when("opens").then(_INDEX).forward_fill(),
            core=pl.when(pl.col("opens") | pl.col("cut").shift()).then(_INDEX).forward_fill(),
            long_opener=pl.when("opens_long").then(_INDEX).forward_fill(),
        )
        .with_columns(
            core=pl.when(
                pl.col("closes_long") & (_KIND == "other") & (pl.col("long_opener") >= pl.col("opener"))
            )
            .then("long_opener")
            .when(_KIND == "program")
            .then(pl.when(bound | (pl.col("before") == "graphpad")).then(core).otherwise(_INDEX))
            .otherwise(core)
            .clip(_INDEX - MAX_WORDS + 1),
            cued=_is_cued(),
        )
        .with_columns(term=term_from(core))
    )
    phrases = by_type(phrases, "term", technique=is_technique(pl.col("term")))
    phrases = phrases.with_columns(named=pl.col("technique") | (_KIND == "program"))
    named = pl.col("named")
    last_specific = pl.when(~pl.col("bland") & (_TAG != "POS")).then(_INDEX).forward_fill().shift()
    specific = (last_specific >= core).fill_null(False) | pl.col("key").str.contains(" ", literal=True)
    continued = ~closes & (named | (_KIND == "keyword") | bound).shift(-1, fill_value=False)
    seed = (
        pl.when(~pl.col("nominal"))
        .then(pl.lit("verb"))
        .when(continued)
        .then(pl.lit("unfinished"))
        .when(named | ((_KIND == "keyword") & named.shift() & (core < _INDEX)))
        .then(pl.lit("named"))
        .when(~closes & ~pl.col("closes_long") & ~pl.col("after").str.contains(_PROGRAM_CUES))
        .then(pl.lit("modifier"))
        .when(_KIND == "keyword")
        .then(pl.when(specific).then(pl.lit("keyword")).otherwise(pl.lit("generic")))
        .when(pl.col("closes_long") | pl.col("long").is_not_null())
        .then(pl.lit("defined"))
        .when("cued")
        .then(pl.lit("cued"))
        .otherwise(pl.lit("plain"))
    )
    return phrases.with_columns(seed=seed)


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


def _both(*parts: pl.Expr | str) -> pl.Expr:
    return pl.concat_str(parts, separator="|")


def _look_up(column: str, values: Mapping[str, str]) -> pl.Expr:
    return pl.col(column).replace_strict(values, default=None, return_dtype=pl.String)


def end_features(cores: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """A row for each word of `find_cores`."""
    return consult(word_features(cores), lexicon)


def consult(features: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """Replace the terms of `word_features` by what the lexicon says of them."""
    return features.with_columns(
        verdict=_look_up("term", lexicon.verdicts),
        tail_verdict=_look_up("tail", lexicon.verdicts),
        term_profile=_look_up("term", lexicon.term_profiles),
        head_profile=pl.when(pl.col("term").is_not_null()).then(_look_up("head", lexicon.head_profiles)),
    ).drop("term", "tail")


def word_features(cores: pl.DataFrame) -> pl.DataFrame:
    core, head, seed = pl.col("core"), pl.col("head"), pl.col("seed")
    modified = pl.col("opener") < _INDEX
    modifier = pl.when(modified).then(head.shift()).otherwise(pl.lit(""))
    # Only a word that could end a name is judged by its term and its surroundings.
    could_end = ~seed.is_in(["unfinished", "modifier"])
    by_rule = head.is_in(THESIS_KEYWORDS) & modified & ADJECTIVE_OR_NOUN.shift() & pl.col("long").is_null()
    promising = seed.is_in(["named", "keyword"])
    return cores.select(
        "seed",
        "head",
        "cued",
        "dep",
        "tag_after",
        "after",
        seed_and_tag=_both(seed, _TAG),
        seed_and_shape=_both(seed, "shape"),
        seed_and_length=_both(seed, _INDEX - core),
        seed_and_section=_both(seed, "section"),
        ending=pl.when(could_end).then(head.str.tail(3)),
        modified_head=pl.when(modified & could_end).then(head),
        modifier=pl.when(could_end).then(modifier),
        modifier_form=_both(
            _KIND,
            modified,
            pl.col("tag_before"),
            pl.when(modified).then(pl.col("shape").shift()).otherwise(pl.lit("")),
        ),
        first_word=pl.when(could_end).then(pl.col("opening").gather(core)),
        first_shape=_both(seed, pl.col("shape").gather(core)),
        governor=pl.when(could_end).then("governor"),
        lead=pl.when(could_end).then("lead"),
        lead_2=pl.when(could_end).then("lead_2"),
        after_2=pl.when(could_end).then("after_2"),
        rule=_both(by_rule, _TAG, pl.col("closes")),
        rule_rivals=pl.when(by_rule).then(_both(by_rule.sum().over("row").clip(0, 3), seed)),
        rivals=_both(seed, promising.sum().over("row").clip(0, 2)),
        term=pl.when(could_end | (_KIND == "keyword") & (seed == "modifier")).then("term"),
        tail=pl.when(could_end & (_INDEX - core > 1)).then(modifier + " " + head),
    ).cast(pl.String)


def list_spans(cores: pl.DataFrame, ends: pl.Series) -> pl.DataFrame:
    """Each `end` (an index into `cores`) with every `begin` that its phrase allows."""
    earliest = pl.max_horizontal("opener", _INDEX - MAX_WORDS + 1)
    return cores[ends].select(end=_INDEX, begin=pl.int_ranges(earliest, _INDEX + 1)).explode("begin")


def start_features(cores: pl.DataFrame, spans: pl.DataFrame) -> pl.DataFrame:
    """A row for each span of `list_spans`."""
    first, last = cores[spans["begin"]], cores[spans["end"]]
    frame = first.with_columns(
        end=spans["end"], core=last["core"], end_kind=last["kind"], end_head=last["head"]
    )
    # Whether nothing but nouns and adjectives stands between the two words, as in the thesis's rule.
    breaks = cores.select((~ADJECTIVE_OR_NOUN | (pl.col("after") == "(")).cum_sum()).to_series()
    frame = frame.with_columns(
        unbroken=breaks.gather(spans["begin"]) == breaks.shift(fill_value=0).gather(spans["end"])
    )
    opens, length = pl.col("opens"), pl.col("end") - _INDEX
    place = (_INDEX - pl.col("core")).sign()
    return frame.select(
        "opening",
        "tag",
        "dep",
        "shape",
        "kind",
        "bound",
        "opens_long",
        "before",
        length=length,
        place=_both(place, opens),
        alone=_both(length == 0, "end_kind"),
        tags=_both("tag_before", _TAG),
        inner_tag_before=pl.when(~opens).then("tag_before"),
        by_rule=_both(
            ADJECTIVE_OR_NOUN & (opens | ~pl.col("tag_before").str.contains("^(JJ|NN)")), pl.col("unbroken")
        ),
        opener_tag=pl.when(opens).then(_TAG),
    ).cast(pl.String)
