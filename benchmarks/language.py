"""pincite's tagger and parser against another spaCy pipeline, on CRAFT's test split from raw text.

python benchmarks/language.py PATH/TO/en_core_web_sm
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np
import spacy
from threadpoolctl import threadpool_limits

from pincite.analyse.sentences import analyse_blocks, load_pipeline
from pincite.analyse.settings import AnalyseSettings
from pincite.datasets import copy_dataset
from pincite.tables import BLOCKS, table
from pincite.training.craft import read_craft
from pincite.training.language_scores import count_articles, count_items, document_items, f1_scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", help="the name or folder of the pipeline to compare with")
    ours = load_pipeline(AnalyseSettings())
    # Only the components that do the same work.
    other = spacy.load(parser.parse_args().other, exclude=["ner", "lemmatizer", "senter"])
    with TemporaryDirectory() as folder:
        copy_dataset("craft", Path(folder))
        articles = read_craft(Path(folder), "test", spacy.blank("en").vocab)

    seconds, other_counts = {"pincite": 0.0, "other": 0.0}, []
    # In turns, so that a busy machine slows both alike.
    for gold in articles:
        texts = [doc.text for doc in gold]
        blocks = table(
            ({"article_id": "craft", "part": "body", "text": t, "markers": []} for t in texts), BLOCKS
        )
        start = process_time()
        analyse_blocks(blocks, ours)
        middle = process_time()
        docs = list(other.pipe(texts))
        for doc in docs:
            list(doc.noun_chunks)
        seconds["pincite"] += middle - start
        seconds["other"] += process_time() - middle
        other_counts.append(count_items(gold, [document_items(doc) for doc in docs]))

    words = sum(len(doc) for gold in articles for doc in gold)
    for name, counts in {"pincite": count_articles(articles, ours), "other": np.array(other_counts)}.items():
        scores = ", ".join(f"{layer} {value:.4f}" for layer, value in f1_scores(counts).items())
        print(f"{name}: {words / seconds[name]:,.0f} words a CPU second; F1 of {scores}")
    print(f"pincite is {seconds['other'] / seconds['pincite']:.2f} times as fast")


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
