from pathlib import Path

import polars as pl

from pincite.experiments.rated_features import rated_features
from pincite.jobs import logged

with logged(snakemake.log[0]):
    rated_features(
        pl.read_parquet(snakemake.input.citations),
        pl.read_parquet(snakemake.input.candidates),
        Path(snakemake.input.lsa).parent,
        Path(snakemake.params.cache),
    ).write_parquet(snakemake.output.rated_features)
