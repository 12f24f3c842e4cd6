import polars as pl

from pincite.experiments.section_thesis import reproduce_thesis
from pincite.jobs import logged
from pincite.tables import write_tables

with logged(snakemake.log[0]):
    grid = pl.concat(map(pl.read_parquet, snakemake.input.grid))
    tables = reproduce_thesis(pl.read_parquet(snakemake.input.sentences), grid)
    write_tables(tables, snakemake.output)
