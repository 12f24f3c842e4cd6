from pathlib import Path

from pincite.jobs import logged
from pincite.training.corpus import read_corpus
from pincite.training.lsa import COLUMNS, train_lsa

with logged(snakemake.log[0]):
    train_lsa(read_corpus(snakemake.input.sentences, COLUMNS), Path(snakemake.output.model))
