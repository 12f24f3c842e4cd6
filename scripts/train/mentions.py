from pathlib import Path

import polars as pl

from pincite.jobs import logged
from pincite.training.mentions import train_mentions

with logged(snakemake.log[0]):
    sentences = pl.scan_parquet(snakemake.input.sentences)
    train_mentions(sentences, Path(snakemake.input.houngbo), Path(snakemake.output.model))
