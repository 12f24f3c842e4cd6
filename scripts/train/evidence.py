from pathlib import Path

import polars as pl

from pincite.jobs import logged
from pincite.training.evidence import train_evidence

with logged(snakemake.log[0]):
    sentences = pl.read_parquet(snakemake.input.sentences)
    train_evidence(Path(snakemake.input.questions), sentences, Path(snakemake.output.model))
