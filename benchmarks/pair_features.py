"""Compare the batched features with a loop over pairs, in values and in CPU time.

    python benchmarks/pair_features.py [--papers N]

The pairs are those of Houngbo's rated papers: one citation and about 200 sentences each. Both sides
start with WordNet and the LSA model in memory, and the loop remembers each pair of words it has compared.
"""

import argparse
from time import process_time

import numpy as np
import polars as pl
from pair_feature_loop import distance_features, lsa_feature, wordnet_features

from pincite.datasets import dataset_files
from pincite.features.catalogue import FEATURES
from pincite.features.lsa import load_vectors
from pincite.features.pairs import compute_pair_features
from pincite.features.settings import FeatureSettings
from pincite.features.wordnet import download_wordnet, load_wordnet
from pincite.locations import SHIPPED_MODELS
from pincite.training.rated_papers import rated_frames, read_rated_papers

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("--papers", type=int, default=22)
(folder,) = {file.parent for file in dataset_files("houngbo-linkage")}
papers = read_rated_papers(folder)[: parser.parse_args().papers]
citations, candidates = rated_frames(papers)
pairs = [(paper.citation, sentence) for paper in papers for sentence in paper.sentences]
download_wordnet()
load_wordnet()[0].ensure_loaded()
load_vectors(SHIPPED_MODELS)

# The batch goes first, so that it is the loop that finds NLTK's synsets already parsed.
added = tuple(name for name, feature in FEATURES.items() if feature.group == "added")
batches = []
for wordnet in (False, True):
    start = process_time()
    settings = FeatureSettings(wordnet=wordnet, skip=added)
    batch = compute_pair_features(citations, candidates, SHIPPED_MODELS, settings)
    batches.append((batch.drop("citation_id", "sentence_id"), process_time() - start))

start = process_time()
rows = [distance_features(*pair) | lsa_feature(*pair, SHIPPED_MODELS) for pair in pairs]
without_wordnet = process_time() - start
loop = pl.DataFrame([row | wordnet_features(*pair) for row, pair in zip(rows, pairs, strict=True)])
with_wordnet = process_time() - start

print(f"{len(pairs):,} pairs")
for (batch, seconds), loop_seconds in zip(batches, (without_wordnet, with_wordnet), strict=True):
    expected = loop.select(batch.columns).to_numpy()
    np.testing.assert_allclose(batch.to_numpy(), expected, rtol=0, atol=1e-6)
    print(
        f"{batch.width} features: loop {loop_seconds:.2f} s, batch {seconds:.2f} s, "
        f"{loop_seconds / seconds:.0f} times as fast; "
        f"largest difference {np.abs(batch.to_numpy() - expected).max():.0e}"
    )
