"""Bootstrap a lexicon and labelled mentions from an unlabelled corpus."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import polars as pl

from pincite.mentions import seeds
from pincite.mentions.candidates import Lexicon, consult, word_features
from pincite.mentions.default import read_cores
from pincite.mentions.extract import article_batches
from pincite.mentions.naming import normal_forms
from pincite.mentions.phrases import is_technique, list_definitions, singular_short_form
from pincite.mentions.terms import normalised
from pincite.mentions.words import split_words
from pincite.training.mention_weights import start_examples

# A term or short form enters the lexicon once this many articles have it.
MIN_ARTICLES = 3
# The share of the articles defining a short form that must agree on its meaning.
AGREEMENT = 0.8
EXAMPLES_OF_A_TERM = 4
# Nearly all words end no mention; one in this many is enough to learn that from.
ONE_NEGATIVE_IN = 100
# The seeds cannot decide these. Without a verdict on its term, such a word is left out.
UNDECIDED = ("keyword", "defined", "cued")

_SEED, _TERM = pl.col("seed"), pl.col("term")


@dataclass(frozen=True)
class Bootstrap:
    lexicon: Lexicon
    # Features with a `label`, for fit_mention_model.
    ends: pl.DataFrame
    starts: pl.DataFrame


def bootstrap(sentences: pl.DataFrame, verdicts: Mapping[str, str]) -> Bootstrap:
    """Label the corpus with the seeds and the verdicts on terms, and count where each term stands."""
    lexicon = Lexicon(learn_short_forms(sentences, verdicts), verdicts)
    random = np.random.default_rng(0)
    uses, ends, starts = [], [], []
    for batch in article_batches(sentences):
        cores = read_cores(split_words(batch), batch, lexicon).with_columns(label=_label(verdicts))
        uses.append(_count_uses(cores))
        matters = pl.col("label") | _SEED.is_in(UNDECIDED) | _TERM.is_in(list(verdicts))
        by_chance = pl.Series(random.random(cores.height) < 1 / ONE_NEGATIVE_IN)
        drawn = (matters | by_chance) & pl.col("label").is_not_null()
        ends.append(word_features(cores).with_columns(cores["label"]).filter(cores.select(drawn).to_series()))
        mentions = cores.filter("label").unique("term", keep="first", maintain_order=True)
        starts.append(start_examples(cores, mentions.select(end="index", begin="core")))
    counts = pl.concat(uses)
    lexicon = Lexicon(lexicon.short_forms, verdicts, _profiles(counts, "term"), _profiles(counts, "head"))
    return Bootstrap(lexicon, _end_examples(pl.concat(ends), lexicon), pl.concat(starts))


def learn_short_forms(sentences: pl.DataFrame, verdicts: Mapping[str, str]) -> dict[str, str]:
    """The seeds' short forms, and those that the corpus nearly always defines as one method."""
    short = pl.col("short")
    definitions = (
        list_definitions(sentences.filter(pl.col("part") != "table"))
        .select("article_id", "long", short=singular_short_form(short), term=normalised(pl.col("long")))
        .unique(["article_id", "short"], keep="first")
    )
    definitions = definitions.with_columns(method=normal_forms(definitions["term"])).with_columns(
        articles=pl.len().over("short"),
        votes=pl.len().over("short", "method"),
        spellings=pl.len().over("short", "long"),
    )
    agreed = definitions.filter(
        pl.col("votes") >= MIN_ARTICLES,
        pl.col("votes") >= AGREEMENT * pl.col("articles"),
        # Two letters mean too many things: CT is also a genotype and a threshold cycle.
        short.str.len_chars() > 2,
        is_technique(_TERM) | (_TERM.replace_strict(verdicts, default="") == "yes"),
    )
    return dict(agreed.sort("spellings", "long").select("short", "long").iter_rows()) | seeds.SHORT_FORMS


def _label(verdicts: Mapping[str, str]) -> pl.Expr:
    """Whether a mention ends at each word; null if nothing says."""
    verdict = _TERM.replace_strict(verdicts, default=None, return_dtype=pl.String)
    return (
        pl.when(_SEED.is_in(["verb", "unfinished"]) | ((_SEED == "modifier") & (pl.col("kind") != "keyword")))
        .then(False)
        .when(verdict.is_not_null() & (pl.col("kind") != "program"))
        .then(verdict == "yes")
        .when(~_SEED.is_in(UNDECIDED))
        .then(_SEED == "named")
    )


def _count_uses(cores: pl.DataFrame) -> pl.DataFrame:
    """For each term of each article, the shares of its uses that are cued and that are in the Methods."""
    return (
        cores.filter(~_SEED.is_in(["verb", "unfinished", "modifier"]))
        .group_by("article_id", "term", "head")
        .agg(pl.col("cued").any(), in_methods=pl.col("section").eq_missing("methods").any())
        .select(pl.col("article_id", "term", "head").cast(pl.Categorical), "cued", "in_methods")
    )


def _profiles(uses: pl.DataFrame, key: str) -> dict[str, str]:
    """Two digits: in how many quarters of the articles that have it a key is cued, and is in the Methods."""
    articles = uses.group_by("article_id", key).agg(pl.col("cued", "in_methods").any())
    quarters = (pl.col("cued", "in_methods").sum() * 4 + pl.len() // 2) // pl.len()
    profiles = articles.group_by(key).agg(quarters, articles=pl.len())
    # Terms that are hardly ever cued are most of the corpus's, and their absence says as much.
    profiles = profiles.filter(pl.col("articles") >= MIN_ARTICLES, (pl.col("cued") > 0) | (key == "head"))
    return dict(profiles.select(pl.col(key).cast(pl.String), pl.concat_str("cued", "in_methods")).iter_rows())


def _end_examples(features: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    """A few examples of each term, and one without its verdict, to learn the terms that have none."""
    features = features.sample(fraction=1, shuffle=True, seed=0)
    features = features.filter(
        _TERM.is_null() | (pl.int_range(pl.len()).over("term", "seed") < EXAMPLES_OF_A_TERM)
    )
    examples = consult(features, lexicon)
    # Most unseen terms are rare, so a term is learnt blind from one example however common it is.
    blind = examples.filter(features.select(pl.struct("term", "seed").is_first_distinct()).to_series())
    blind = blind.filter(pl.col("verdict").is_not_null(), _SEED.is_in(UNDECIDED))
    return pl.concat([examples, blind.with_columns(verdict=pl.lit(None, pl.String))])
