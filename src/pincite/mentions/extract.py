"""Find the methods that sentences name, with each extractor that is switched on."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from pincite.mentions.cores import term_from
from pincite.mentions.crf import MentionCrf
from pincite.mentions.default import MentionModel, read_cores
from pincite.mentions.naming import normal_forms
from pincite.mentions.rule import find_by_rule
from pincite.mentions.settings import MentionSettings
from pincite.mentions.terms import normalised
from pincite.mentions.usage import describe_usage
from pincite.mentions.words import split_words
from pincite.tables import METHOD_MENTIONS

# The columns after `article_id` are for the glossary, and null unless the extractor is `default`.
MENTIONS = pl.Schema(
    {
        **METHOD_MENTIONS,
        "article_id": pl.String(),
        "probability": pl.Float32(),
        "normal_form": pl.String(),  # shared by the spellings of one method
        "long_form": pl.String(),  # if the mention is an abbreviation
        "alias": pl.String(),  # "also known as ..."
        "usage_sentence_id": pl.String(),
        "usage_score": pl.Float32(),
    }
)
SENTENCE_COLUMNS = (
    *("sentence_id", "article_id", "position", "paragraph", "part", "section", "linkable", "text"),
    *("words", "starts", "tags", "heads", "deps"),
)
# Words take some thirty times the memory of their sentences.
ARTICLES_AT_ONCE = 50


def find_mentions(sentences: pl.DataFrame, models: Path, settings: MentionSettings) -> pl.DataFrame:
    """The MENTIONS of all sentences but table rows. `start` and `stop` are offsets in a sentence's text."""
    default = MentionModel.load(models / "mentions")
    crf = MentionCrf.load(models / "mention_crf") if settings.crf else None
    found = [MENTIONS.to_frame()]
    for batch in article_batches(sentences):
        words = split_words(batch)
        if settings.rule:
            found.append(_mentions(find_by_rule(words, settings.keywords), batch, "rule"))
        if crf:
            found.append(_mentions(crf.find(words), batch, "crf"))
        found.append(_mentions(_find_default(words, batch, default, settings.threshold), batch, "default"))
    # The order of the sentences, whatever the batches were.
    order = sentences.select("sentence_id").unique(maintain_order=True).with_row_index("order")
    mentions = pl.concat(found, how="diagonal_relaxed").join(order, on="sentence_id")
    return mentions.sort("order", "extractor", "start").select(MENTIONS.names()).cast(MENTIONS)


def article_batches(sentences: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """The prose of a few whole articles at a time, each in reading order."""
    prose = sentences.select(SENTENCE_COLUMNS).filter(pl.col("part") != "table")
    numbered = prose.with_columns(batch=(pl.col("article_id").rank("dense") - 1) // ARTICLES_AT_ONCE)
    for batch in numbered.partition_by("batch", include_key=False):
        yield batch.sort("article_id", "position")


def _find_default(
    words: pl.DataFrame, sentences: pl.DataFrame, model: MentionModel, threshold: float
) -> pl.DataFrame:
    cores = read_cores(words, sentences, model.lexicon)
    spans = model.find(cores, threshold)
    same_paragraph = pl.all_horizontal(
        pl.col(name) == pl.col(name).shift(-1) for name in ("article_id", "paragraph")
    )
    context = sentences.select(
        "sentence_id",
        "part",
        "linkable",
        sentence="text",
        next_id=pl.col("sentence_id").shift(-1),
        next_sentence=pl.when(same_paragraph).then(pl.col("text").shift(-1)),
    )
    spans = spans.hstack(_name(cores, spans))
    # Authors' contributions and funding statements hold names that only look like methods.
    return describe_usage(spans.hstack(context[spans["row"]]).filter("linkable"))


def _name(cores: pl.DataFrame, spans: pl.DataFrame) -> pl.DataFrame:
    """Each span's `normal_form` and `long_form`."""
    begins = pl.repeat(None, cores.height, dtype=pl.Int64, eager=True).scatter(spans["end"], spans["begin"])
    alone = pl.col("begin").eq_missing(pl.col("index"))
    # "CTAB method" must be one entry, whether or not an article says what CTAB stands for.
    as_written = pl.col("long").is_not_null() & ~alone & ~pl.col("kind").is_in(["technique", "keyword"])
    names = (
        cores.with_columns(begin=begins)
        .with_columns(key=pl.coalesce(normalised(pl.when(as_written).then("word")), "key"))
        .select(term=term_from(pl.col("begin")), long_form=pl.when(alone).then("long"))[spans["end"]]
    )
    return names.select("long_form", normal_form=normal_forms(names["term"]))


def _mentions(spans: pl.DataFrame, sentences: pl.DataFrame, extractor: str) -> pl.DataFrame:
    start, stop = pl.col("start"), pl.col("stop")
    source = sentences.select("sentence_id", "article_id", "text")[spans["row"]]
    mentions = spans.with_columns(source).with_columns(
        text=pl.col("text").str.slice(start, stop - start), extractor=pl.lit(extractor)
    )
    return mentions.select(name for name in MENTIONS if name in mentions)
