import polars as pl

from pincite.experiments.rating_regressions import reproduce_regressions
from pincite.jobs import logged
from pincite.tables import write_tables

with logged(snakemake.log[0]):
    tables = reproduce_regressions(
        pl.read_parquet(snakemake.input.features), pl.read_parquet(snakemake.input.candidates)
    )
    write_tables(tables, snakemake.output)
