from pathlib import Path

import polars as pl

from pincite.experiments.roles import score_roles
from pincite.jobs import logged

with logged(snakemake.log[0]):
    articles = {
        "bmc92": pl.read_parquet(snakemake.input.bmc92),
        "evidence-inference": pl.read_parquet(snakemake.input.trials),
        "sample": pl.read_parquet(snakemake.input.sample),
    }
    role_sets = pl.read_parquet(snakemake.input.role_sets)
    score_roles(role_sets, articles, Path(snakemake.input.roles).parent).write_parquet(
        snakemake.output.metrics
    )
