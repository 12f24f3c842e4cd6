import polars as pl

from pincite.experiments.thesis_roles import reproduce_role_tables
from pincite.jobs import logged

with logged(snakemake.log[0]):
    role_sets, sample = pl.read_parquet(snakemake.input.role_sets), pl.read_parquet(snakemake.input.sample)
    metrics, verdicts = reproduce_role_tables(role_sets, sample)
    metrics.write_parquet(snakemake.output.metrics)
    verdicts.write_parquet(snakemake.output.verdicts)
