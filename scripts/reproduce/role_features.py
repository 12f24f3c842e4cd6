import polars as pl

from pincite.experiments.thesis_roles import compare_role_features
from pincite.jobs import logged

with logged(snakemake.log[0]):
    role_sets, sample = pl.read_parquet(snakemake.input.role_sets), pl.read_parquet(snakemake.input.sample)
    compare_role_features(role_sets, sample).write_parquet(snakemake.output.metrics)
