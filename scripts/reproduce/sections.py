from pathlib import Path

import polars as pl

from pincite.experiments.sections import score_default
from pincite.jobs import logged

with logged(snakemake.log[0]):
    metrics = score_default(pl.read_parquet(snakemake.input.sentences), Path(snakemake.input.sections).parent)
    metrics.write_parquet(snakemake.output.metrics)
