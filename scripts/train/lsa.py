from pathlib import Path

import polars as pl

from pincite.jobs import logged
from pincite.training.lsa import COLUMNS, train_lsa

with logged(snakemake.log[0]):
    train_lsa(pl.read_parquet(snakemake.input.sentences, columns=COLUMNS), Path(snakemake.output.model))
