from pathlib import Path

from pincite.jobs import logged
from pincite.sections.layout import COLUMNS
from pincite.training.corpus import read_corpus
from pincite.training.sections import train_sections

with logged(snakemake.log[0]):
    train_sections(read_corpus(snakemake.input.sentences, COLUMNS), Path(snakemake.output.model))
