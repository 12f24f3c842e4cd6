import polars as pl

from pincite.experiments.thesis_roles import reproduce_role_tables
from pincite.jobs import logged
from pincite.tables import write_tables

with logged(snakemake.log[0]):
    role_sets, sample = pl.read_parquet(snakemake.input.role_sets), pl.read_parquet(snakemake.input.sample)
    tables = reproduce_role_tables(role_sets, sample)
    write_tables(tables, snakemake.output)
