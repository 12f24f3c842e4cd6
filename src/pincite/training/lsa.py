"""Fit the word vectors of the `lsa` feature (Houngbo's section 7.3)."""

import logging
from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfTransformer

from pincite.errors import PinciteError
from pincite.features.articles import plain_texts
from pincite.features.lsa import VECTORS_FILE, stem
from pincite.features.texts import tokenise
from pincite.text.bm25 import count_terms
from pincite.text.stop_words import STOP_WORDS
from pincite.training.corpus import split_held_out
from pincite.weights import save_arrays

logger = logging.getLogger(__name__)
COLUMNS = ["article_id", "paragraph", "part", "linkable", "text", "markers"]
SEED = 0
DIMENSIONS = 200
MOST_STEMS = 15_000
MOST_PARAGRAPHS = 200_000
FEWEST_PARAGRAPHS_A_STEM = 2

CARD = """\
# lsa

Word vectors for the `lsa` similarity feature.
They stand in for the thesis's model of the TASA corpus, which is not public.

| | |
|---|---|
| Data | {paragraphs:,} paragraphs of {articles:,} articles of the training corpus, unlabelled |
| Credit | The articles' authors. The model holds word stems and numbers, and no passage. |
| Method | Sublinear TF-IDF of Snowball stems by paragraph, then truncated SVD with seed {seed} |
| Size | {stems:,} stems by {dimensions} dimensions, 8 bits each |
| Variance explained | {explained:.1%} |
| Scores | `pincite reproduce` scores each feature alone on Houngbo's rated papers. |
"""


def _paragraphs(sentences: pl.DataFrame) -> pl.DataFrame:
    prose, _ = split_held_out(sentences.filter("linkable", pl.col("part") != "table"))
    paragraphs = (
        prose.with_columns(text=pl.Series(plain_texts(prose).texts, dtype=pl.String))
        .group_by("article_id", "paragraph")
        .agg(pl.col("text").str.join(" "))
        .sort("article_id", "paragraph")
    )
    return paragraphs.sample(MOST_PARAGRAPHS, seed=SEED) if len(paragraphs) > MOST_PARAGRAPHS else paragraphs


def _stems(paragraphs: pl.Series) -> list[list[str]]:
    # Each distinct word is stemmed once, and its stem is one string however often it occurs.
    stems: dict[str, str] = {}
    documents = []
    for paragraph in paragraphs:
        words = [word for word in tokenise(paragraph) if word not in STOP_WORDS and not word.isdigit()]
        unseen = [word for word in words if word not in stems]
        stems.update(zip(unseen, stem(unseen), strict=True))
        documents.append([stems[word] for word in words])
    return documents


def train_lsa(sentences: pl.DataFrame, folder: Path) -> None:
    """`sentences` has the COLUMNS of tables.SENTENCES, or of tables.BLOCKS."""
    paragraphs = _paragraphs(sentences)
    documents = _stems(paragraphs["text"])
    frequencies = Counter(chain.from_iterable(map(set, documents)))
    common = sorted(frequencies, key=lambda word: (-frequencies[word], word))[:MOST_STEMS]
    stems = sorted(word for word in common if frequencies[word] >= FEWEST_PARAGRAPHS_A_STEM)
    dimensions = min(DIMENSIONS, len(stems) - 1, len(documents) - 1)
    if dimensions < 2:
        raise PinciteError(
            f"the corpus is too small to fit LSA: {len(documents)} paragraphs share {len(stems)} word stems"
        )
    logger.info("LSA of %d stems in %d paragraphs", len(stems), len(documents))
    counts = count_terms(documents, {word: column for column, word in enumerate(stems)})
    weighted = TfidfTransformer(sublinear_tf=True).fit_transform(counts.astype(np.float32))
    svd = TruncatedSVD(dimensions, random_state=SEED).fit(weighted)
    vectors = svd.components_.T * svd.singular_values_
    # Only the angles matter, so each vector is scaled to fill 8 bits.
    largest = np.abs(vectors).max(axis=1, keepdims=True).clip(min=np.finfo(np.float32).tiny)
    save_arrays(
        folder / VECTORS_FILE, {"stems": stems, "vectors": np.rint(vectors / largest * 127).astype(np.int8)}
    )
    card = CARD.format(
        paragraphs=len(documents),
        articles=paragraphs["article_id"].n_unique(),
        seed=SEED,
        stems=len(stems),
        dimensions=dimensions,
        explained=svd.explained_variance_ratio_.sum(),
    )
    (folder / "card.md").write_text(card, encoding="utf-8")
