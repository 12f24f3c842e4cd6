import polars as pl

from pincite.isolation import isolated, write_tables
from pincite.jobs import logged
from pincite.silver.cues import find_silver
from pincite.silver.settings import SilverSettings

with logged(snakemake.log[0]):
    settings = SilverSettings(**snakemake.params.settings)
    sentences = pl.read_parquet(snakemake.input.sentences)
    tables = isolated("silver", lambda rows: find_silver(rows, settings), sentences)
    write_tables(tables, snakemake.output)
