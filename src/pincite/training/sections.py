"""Fit the default section classifier to the headings of structured abstracts."""

import logging
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array

from pincite.chain import Chain, fit_chain
from pincite.errors import PinciteError
from pincite.sections.features import wording
from pincite.sections.layout import NO_SECTION, SECTION_NUMBERS, Corpus, Layout, lay_out
from pincite.sections.model import VARIANTS, Clues, Described, SectionModel, describe, weigh_ngrams
from pincite.sections.scoring import weighted_f1
from pincite.tables import SECTIONS
from pincite.text.ngrams import build_vocabulary, ngram_matrix
from pincite.training.corpus import split_held_out
from pincite.weights import Floats, LinearModel

log = logging.getLogger(__name__)

MIN_ARTICLES = 10
_FOLDS = 5
_MAX_NGRAMS = 150_000
# Chosen by five-fold cross-validation over the training corpus's articles.
_NGRAM_PENALTY, _CHAIN_PENALTY = 0.1, 30.0

Allowed = NDArray[np.bool_]


def train_sections(sentences: pl.DataFrame, folder: Path) -> None:
    has_heading = (pl.col("part") == "abstract") & pl.col("section").is_in(list(SECTION_NUMBERS))
    structured = sentences.filter((has_heading & pl.col("linkable")).any().over("article_id"))
    training, test = map(lay_out, split_held_out(structured.sort("article_id", "position")))
    _require(len(training.articles), "a structured abstract")
    log.info("fitting on %d structured abstracts", len(training.articles))

    allowed = [_allowed(article) for article in training.articles]
    ngrams, unseen = _fit_wording(training, allowed)
    described = describe(training, unseen)
    _require(
        sum(found.likeness is not None for found in described), "a structured abstract and body sections"
    )
    SectionModel(ngrams, {clues: _fit_chain(described, allowed, clues) for clues in VARIANTS}).save(folder)
    _write_card(folder, training, test)


def _require(articles: int, what: str) -> None:
    if articles < MIN_ARTICLES:
        raise PinciteError(
            f"the corpus is too small to train the sections model: it needs {MIN_ARTICLES} articles "
            f"with {what}, outside the held-out tenth, and has {articles}"
        )


def _allowed(article: Layout) -> Allowed:
    """Each sentence's label; any will do under a heading that names no section."""
    labels = np.array([[SECTION_NUMBERS.get(row["section"], NO_SECTION)] for row in article.abstract])
    return (labels == np.arange(len(SECTIONS))) | (labels == NO_SECTION)


def _fit_wording(corpus: Corpus, allowed: list[Allowed]) -> tuple[LinearModel, Floats]:
    """The model, and each sentence's probabilities from a model that never saw its article."""
    ngrams, labels = wording(corpus.articles), np.vstack(allowed)
    vocabulary = build_vocabulary(ngrams, min_rows=3, limit=_MAX_NGRAMS)
    idf = (1 + np.log(len(labels) / ngram_matrix(ngrams, vocabulary).sum(axis=0))).astype(np.float16)
    matrix = weigh_ngrams(ngrams, vocabulary, idf)

    def fit(rows: csr_array, answers: Allowed) -> LinearModel:
        alone = np.ones(len(answers), dtype=bool)
        return fit_chain(rows, alone, answers, SECTIONS, penalty=_NGRAM_PENALTY, iterations=60).emissions

    folds = np.repeat(np.arange(len(allowed)) % _FOLDS, [len(rows) for rows in allowed])
    unseen = np.empty(labels.shape)
    for fold in range(_FOLDS):
        inside = folds == fold
        unseen[inside] = fit(matrix[~inside], labels[~inside]).probabilities(matrix[inside])
    return replace(fit(matrix, labels), extras={"vocabulary": vocabulary, "idf": idf}), unseen


def _fit_chain(described: list[Described], allowed: list[Allowed], clues: Clues) -> Chain:
    usable = [index for index, found in enumerate(described) if found.available(clues) == clues]
    features = np.vstack([described[index].features(clues) for index in usable])
    first = np.concatenate([described[index].chain_starts(clues) for index in usable])
    labels = np.vstack([allowed[index] for index in usable])
    means, deviations = features.mean(axis=0), features.std(axis=0)
    # A feature that never varied in training gets no weight.
    scales = (deviations > 1e-6) / np.maximum(deviations, 1e-6)
    # Sparse, because a dense product's rounding depends on the number of threads.
    chain = fit_chain(csr_array((features - means) * scales), first, labels, SECTIONS, penalty=_CHAIN_PENALTY)
    weights = chain.emissions.weights * scales[:, None]
    return Chain(LinearModel(weights, chain.emissions.bias - means @ weights, SECTIONS), chain.transitions)


def score_variants(model: SectionModel, corpus: Corpus) -> dict[Clues, list[float]]:
    """Each article's weighted F1."""
    pairs = list(zip(corpus.articles, model.describe(corpus), strict=True))
    return {
        clues: [
            float(weighted_f1(article.gold, model.probabilities(article, described, clues).argmax(axis=1)))
            for article, described in pairs
        ]
        for clues in VARIANTS
    }


def _write_card(folder: Path, training: Corpus, test: Corpus) -> None:
    model = SectionModel.load(folder)
    scores = "The corpus has no held-out article to score."
    if test.articles:
        rows = [f"| {clues.label} | {np.mean(f1):.3f} |" for clues, f1 in score_variants(model, test).items()]
        lead = f"Weighted F1, averaged over the {len(test.articles):,} held-out articles of that corpus:"
        scores = "\n".join([lead, "", "| Model | F1 |", "|---|---|", *rows])
    sentences = sum(len(article.abstract) for article in training.articles)
    (folder / "card.md").write_text(
        f"""# sections

Gives each clause of an abstract the body section that it summarises.
`ngrams.npz` is a logistic regression on {len(model.ngrams.weights):,} hashed n-grams.
Each other file is a second-stage model, named for what it is given.

- **Data:** {sentences:,} sentences in the structured abstracts of {len(training.articles):,} articles of the
  training corpus, without its held-out tenth. The model keeps no text.
- **Labels:** the headings that the articles' authors gave their abstracts.
- **Credit:** the task and the cosine features follow Arthur Bugorski's thesis (2014).

{scores}
""",
        encoding="utf-8",
    )
