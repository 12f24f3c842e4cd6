"""Train the default role model, and write its card."""

import logging
from pathlib import Path

import polars as pl

from pincite.roles.model import RoleModel
from pincite.tables import SECTIONS
from pincite.training.role_data import RoleCorpus, evenly_sampled, structured_abstracts
from pincite.training.role_fitting import RoleExamples, fit_role_model
from pincite.training.role_scores import describe_counts, score_table, weighted_f1

log = logging.getLogger(__name__)

# More than these gain little, and cost time and memory.
SECTION_SENTENCES = 30_000
WHOLE_BODIES = 300
ABSTRACTS = 5000
MIN_ABSTRACTS = 20

CARD = """# roles

Fills `role`. Linear models score a sentence's wording on {ngrams:,} n-grams, and linear-chain
conditional random fields weigh those scores with the neighbouring sentences and the section.

## Data

- {silver}
- {sentences:,} body sentences labelled by their headings, from {articles:,} articles.
- {bodies:,} other bodies, for the order of sections.
- {abstracts:,} structured abstracts. Their sentences: {abstract_roles}.
- {clauses:,} training clauses of SciDT, labelled by that corpus's authors
  (github.com/jacklxc/ScientificDiscourseTagging, Apache-2.0).

## Scores

{scores}

A body's headings are weak labels: a Results section also holds methods and conclusions.
Discussions are not scored.
"""


def _spaced_articles(sentences: pl.DataFrame, limit: int) -> pl.DataFrame:
    articles = sentences["article_id"].unique(maintain_order=True)
    chosen = articles.gather_every(1 + len(articles) // (limit + 1))
    return sentences.filter(pl.col("article_id").is_in(chosen.implode()))


def choose_examples(corpus: RoleCorpus) -> RoleExamples:
    headed = pl.col("section").is_in(SECTIONS)
    body = corpus.training.filter("linkable", part="body").filter(headed.any().over("article_id"))
    bodies = _spaced_articles(body, min(WHOLE_BODIES, body["article_id"].n_unique() // 4))
    others = body.filter(headed).join(
        bodies.select("article_id"), on="article_id", how="anti", maintain_order="left"
    )
    abstracts = _spaced_articles(structured_abstracts(corpus.training), ABSTRACTS)
    if (count := abstracts["article_id"].n_unique()) < MIN_ABSTRACTS:
        log.warning("%d structured abstracts are too few: abstracts will be read as ordinary prose", count)
        abstracts = abstracts.clear()
    sections = evenly_sampled(others, "section", SECTION_SENTENCES)
    return RoleExamples(sections, bodies, abstracts, corpus.silver, corpus.scidt_train)


def train_roles(corpus: RoleCorpus, folder: Path) -> None:
    examples = choose_examples(corpus)
    fit_role_model(examples).save(folder)
    model, tests = RoleModel.load(folder), corpus.tests()
    scores = {name: weighted_f1(test["role"], model.predict(test)) for name, test in tests.items()}
    (folder / "card.md").write_text(
        CARD.format(
            ngrams=len(model.wording.weights),
            silver=corpus.describe_silver(),
            sentences=len(examples.sections),
            articles=examples.sections["article_id"].n_unique(),
            bodies=examples.bodies["article_id"].n_unique(),
            abstracts=examples.abstracts["article_id"].n_unique(),
            abstract_roles=describe_counts(examples.abstracts),
            clauses=len(examples.clauses),
            scores=score_table({"roles": scores}, tests),
        ),
        encoding="utf-8",
    )
