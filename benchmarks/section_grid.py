"""The section grid's CPU time against a scikit-learn vectoriser for each configuration and article.

    python benchmarks/section_grid.py SENTENCES.parquet [--filters 8] [--samples 200]

The baseline is handed each fragment's features ready made, and the corpus counts: only its vectoriser,
weighting and cosines are timed. The grid's time includes filtering, counting and scoring.
"""

import argparse
import random
import time
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from pincite.experiments.section_grid import answers, score_grid, structured_corpus
from pincite.sections.configuration import CLASSIFIERS, EVERY_FILTER, FEATURE_SETS, WEIGHTINGS, Weighting
from pincite.sections.layout import FRAGMENTS, NO_SECTION, Ints, Layout
from pincite.sections.terms import Features, bigram_stream, count_features, word_streams


def documents(article: Layout, features: list[Features]) -> tuple[list[list[str]], dict[str, float]]:
    """The features of each abstract clause and fragment, and each feature's corpus count."""
    clauses: list[list[str]] = [[] for _ in article.clause_sentences]
    counts = {}
    for kind, found in enumerate(features):
        for column, clause in zip(found.columns.tolist(), found.clauses.tolist(), strict=True):
            clauses[clause].append(f"{kind} {column}")
            counts[clauses[clause][-1]] = found.corpus_counts[column]
    runs = np.split(article.runs.indices, article.runs.indptr[1:-1])
    rows = runs[: article.abstract_size] + [runs[run] for run in article.fragments]
    return [[feature for clause in row for feature in clauses[clause]] for row in rows], counts


def with_vectoriser(
    article: Layout, texts: list[list[str]], counts: dict[str, float], classifier: str, weighting: Weighting
) -> Ints:
    size = article.abstract_size
    bounds = np.append(article.bounds.ravel(), len(texts) - size)
    sections = np.repeat(np.tile(article.sections, len(FRAGMENTS)), np.diff(bounds))
    kinds = np.repeat(np.repeat(FRAGMENTS, len(article.sections)), np.diff(bounds))
    rows = np.flatnonzero(
        np.isin(kinds, ["section_blob", "sentence"] if classifier == "bottom_up" else classifier)
    )

    vectoriser = CountVectorizer(analyzer=list, binary=not weighting.exponent)
    vectors = vectoriser.fit_transform(texts[:size] + [texts[size + row] for row in rows])
    if weighting.inverse:
        vectors = vectors.multiply([1 / counts[name] for name in vectoriser.get_feature_names_out()]).tocsr()
    scores = cosine_similarity(vectors[:size], vectors[size:]).astype(np.float32)
    sections = sections[rows]
    if classifier == "bottom_up":
        blobs = len(article.sections)
        top = sections[blobs:][np.argsort(-scores[:, blobs:], kind="stable")[:, :3]]
        scores = scores[:, :blobs] * (top[:, :, None] == sections[:blobs]).any(axis=1)
    return np.where(scores.any(axis=1), sections[scores.argmax(axis=1)], NO_SECTION)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "sentences", type=Path, help="analysed articles, such as those of `pincite reproduce`"
    )
    parser.add_argument("--filters", type=int, default=8, help="how many of the 96 sets of filters to time")
    parser.add_argument(
        "--samples", type=int, default=200, help="(configuration, article) pairs for the baseline"
    )
    arguments = parser.parse_args()
    rng = random.Random(0)
    corpus = structured_corpus(pl.read_parquet(arguments.sentences))
    chosen = rng.sample(EVERY_FILTER, arguments.filters)

    start = time.process_time()
    pairs = len(score_grid(corpus, chosen)) * len(corpus.articles)
    shared = (time.process_time() - start) / pairs

    spent, agreed = [], []
    for filters in chosen:
        fixed = rng.random() < 0.5
        expected = answers(corpus, filters, fixed)
        streams = word_streams(corpus, filters, fixed)
        words = count_features(streams)
        bigrams = count_features(list(map(bigram_stream, streams, corpus.articles)))
        for _ in range(max(1, arguments.samples // len(chosen))):
            a, f, w, c = (
                rng.randrange(len(x)) for x in (corpus.articles, FEATURE_SETS, WEIGHTINGS, CLASSIFIERS)
            )
            features = {"words": [words[a]], "bigrams": [bigrams[a]], "hybrid": [words[a], bigrams[a]]}
            texts, counts = documents(corpus.articles[a], features[FEATURE_SETS[f]])
            start = time.process_time()
            found = with_vectoriser(
                corpus.articles[a], texts, counts, CLASSIFIERS[c], [*WEIGHTINGS.values()][w]
            )
            spent.append(time.process_time() - start)
            agreed += (found == expected[a][f, w, :, c]).tolist()

    whole = len(EVERY_FILTER) * 120 * len(corpus.articles) / 60
    for name, seconds, timed in [("shared", shared, pairs), ("vectoriser", np.mean(spent), len(spent))]:
        print(f"{name}: {seconds * 1000:.3f} ms each for {timed:,} pairs, {seconds * whole:.1f} min a grid")
    print(f"ratio: {np.mean(spent) / shared:.0f}; same answer for {sum(agreed):,} of {len(agreed):,} clauses")


if __name__ == "__main__":
    main()
