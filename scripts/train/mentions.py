from pathlib import Path

from pincite.jobs import logged
from pincite.mentions.extract import SENTENCE_COLUMNS
from pincite.training.corpus import read_corpus
from pincite.training.mentions import train_mentions

with logged(snakemake.log[0]):
    sentences = read_corpus(snakemake.input.sentences, SENTENCE_COLUMNS)
    train_mentions(sentences, Path(snakemake.input.houngbo), Path(snakemake.output.model))
