"""Train the default extractor of method mentions on a corpus."""

import logging
from pathlib import Path

import polars as pl

from pincite.errors import PinciteError
from pincite.locations import PACKAGE
from pincite.mentions.extract import SENTENCE_COLUMNS
from pincite.training.corpus import is_held_out
from pincite.training.labelled_mentions import read_bio, read_bracketed, without_sentences
from pincite.training.mention_bootstrap import bootstrap
from pincite.training.mention_weights import fit_mention_model

logger = logging.getLogger(__name__)

# Normalised terms that the seeds cannot decide, each model-labelled as a method or not.
TERMS = PACKAGE / "training" / "mention_terms.tsv"
# More articles than this add little but time and memory, which peaks near 2 MB an article.
MAX_ARTICLES = 2500
MIN_MENTIONS = 200

CARD = """\
# mentions

The default extractor of method mentions: two logistic regressions, for where a mention ends and where it
starts, and a lexicon. `model.json.gz` holds all three.

- **Data:** {articles:,} articles of the training corpus, without its held-out tenth and without Houngbo's
  labelled sentences. The model keeps words, terms and counts of them, but no sentences.
- **Labels:** {mentions:,} mentions among {examples:,} examples, bootstrapped from model-written seed words
  and {verdicts:,} model-labelled terms. No person labelled any of them.
- **Lexicon:** {short_forms:,} short forms, and the usual surroundings of {terms:,} terms and {heads:,} head
  words.
- **Scores:** `pincite reproduce` scores it on Houngbo's files; docs/methods.md has those figures and the
  precision on articles.
"""


def read_verdicts() -> dict[str, str]:
    return dict(pl.read_csv(TERMS, separator="\t", quote_char=None, infer_schema=False).iter_rows())


def train_mentions(sentences: pl.LazyFrame, houngbo: Path, folder: Path) -> None:
    """`houngbo` holds the labelled files, whose sentences are kept out because they score the model."""
    everyone = sentences.select(pl.col("article_id").unique().sort()).collect().to_series()
    articles = [article for article in everyone if not is_held_out(article)]
    articles = pl.Series(articles, dtype=pl.String).shuffle(seed=0).head(MAX_ARTICLES).to_list()
    chosen = sentences.filter(pl.col("article_id").is_in(articles), pl.col("part") != "table")
    prose = chosen.select(SENTENCE_COLUMNS).collect()
    prose = without_sentences(prose, read_bracketed(houngbo).texts + read_bio(houngbo).texts)
    verdicts = read_verdicts()
    examples = bootstrap(prose, verdicts) if prose.height else None
    mentions = int(examples.ends["label"].sum()) if examples else 0
    if examples is None or mentions < MIN_MENTIONS:
        raise PinciteError(
            f"the corpus is too small to train the mentions model: its {len(articles)} training articles "
            f"give {mentions} examples of a method, and {MIN_MENTIONS} are needed. "
            "Add articles, or use the shipped models."
        )
    logger.info("Fitting to %d mentions from %d articles", mentions, len(articles))
    fit_mention_model(examples.ends, examples.starts, examples.lexicon).save(folder)
    card = CARD.format(
        articles=len(articles),
        mentions=mentions,
        examples=examples.ends.height,
        verdicts=len(verdicts),
        short_forms=len(examples.lexicon.short_forms),
        terms=len(examples.lexicon.term_profiles),
        heads=len(examples.lexicon.head_profiles),
    )
    (folder / "card.md").write_text(card, encoding="utf-8")
