from pathlib import Path

import polars as pl

from pincite.jobs import logged
from pincite.sections.layout import COLUMNS
from pincite.training.sections import train_sections

with logged(snakemake.log[0]):
    train_sections(pl.read_parquet(snakemake.input.sentences, columns=COLUMNS), Path(snakemake.output.model))
