"""The default extractor's features: does a mention end at this word, and where does it start?"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import polars as pl

from pincite.mentions import seeds
from pincite.mentions.cores import MAX_WORDS
from pincite.mentions.rule import ADJECTIVE_OR_NOUN
from pincite.mentions.settings import THESIS_KEYWORDS

_INDEX, _KIND, _TAG = pl.col("index"), pl.col("kind"), pl.col("tag")
# As in "Physical Activity Questionnaire for Older Children", whose last word says nothing.
_INNER_KEYWORD = r"\b(analysis|assay|checklist|index|inventory|method|questionnaire|scale|sequencing|test) "


@dataclass(frozen=True)
class Lexicon:
    """What is known of terms before any sentence is read. All but `verdicts` is counted in a corpus."""

    short_forms: Mapping[str, str] = field(default_factory=lambda: seeds.SHORT_FORMS)
    # Whether a term is a method: "yes" or "no".
    verdicts: Mapping[str, str] = field(default_factory=dict)
    # How often a term, or a term's last word, stands where methods stand.
    term_profiles: Mapping[str, str] = field(default_factory=dict)
    head_profiles: Mapping[str, str] = field(default_factory=dict)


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
    has_head = promising | (seed == "generic")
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
        word=pl.when(has_head).then("plain"),
        last_words=pl.when(has_head).then(_both("before", "plain")),
        modifier_kind=pl.when(has_head).then(pl.when(modified).then(_KIND.shift()).otherwise(pl.lit(""))),
        head_and_shape=pl.when(seed == "keyword").then(_both(head, "shape")),
        abbreviated=pl.when("closes_long").then(_both(seed, "shape")),
        inner_keyword=pl.when(seed == "defined").then("term").str.extract(_INNER_KEYWORD),
        title_case=pl.when((seed == "keyword") & modified).then(_both("shape", pl.col("shape").shift())),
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
        # Terms have lost their case, so the verdict on "blast" says nothing of BLAST.
        term=pl.when((could_end & (_KIND != "program")) | ((_KIND == "keyword") & (seed == "modifier"))).then(
            "term"
        ),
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
