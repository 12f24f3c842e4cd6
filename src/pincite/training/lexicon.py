"""Count terms in a corpus, and learn how abstracts are worded."""

from collections import Counter

import numpy as np
import polars as pl
from sklearn.linear_model import LogisticRegression

from pincite.errors import PinciteError
from pincite.linkage.lexicon import Lexicon, style_ngrams
from pincite.linkage.terms import plain_text, terms_of
from pincite.text.ngrams import build_vocabulary, ngram_matrix

LEAST_ARTICLES = 20
# Samples of these sizes fix the weights well enough, and bound the time on a large corpus.
PARAGRAPHS = 120_000
SENTENCES = {"abstract": 30_000, "body": 60_000}


def _sample(rows: pl.DataFrame, size: int) -> pl.DataFrame:
    return rows[np.sort(np.random.default_rng(0).permutation(len(rows))[:size])]


def fit_lexicon(sentences: pl.DataFrame) -> Lexicon:
    prose = sentences.filter("linkable", pl.col("part").is_in(list(SENTENCES)))
    if prose.group_by("part").agg(pl.col("article_id").n_unique() >= LEAST_ARTICLES)["article_id"].sum() < 2:
        raise PinciteError(
            f"the corpus is too small for the ranker, which needs {LEAST_ARTICLES} articles "
            "with an abstract and a body"
        )
    paragraphs = prose.group_by("article_id", "paragraph", maintain_order=True).agg(
        pl.col("text").str.join(" ")
    )
    texts = _sample(paragraphs, PARAGRAPHS)["text"]
    counts = Counter(term for text in texts for term in set(terms_of(text)))
    frequencies = {term: 1e5 * count / len(texts) for term, count in counts.items() if count > 2}

    rows = pl.concat(_sample(prose.filter(part=part), size) for part, size in SENTENCES.items())
    ngrams = style_ngrams([plain_text(*row) for row in rows.select("text", "markers").iter_rows()])
    vocabulary = build_vocabulary(ngrams, min_rows=max(5, len(rows) // 3000))
    model = LogisticRegression(C=0.03, max_iter=300)
    model.fit(ngram_matrix(ngrams, vocabulary), (rows["part"] == "abstract").to_numpy())
    return Lexicon(frequencies, vocabulary, model.coef_[0].astype(np.float16))
