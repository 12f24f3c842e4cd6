import polars as pl

from pincite.isolation import run_stage
from pincite.jobs import logged
from pincite.silver.cues import find_silver
from pincite.silver.settings import SilverSettings

with logged(snakemake.log[0]):
    settings = SilverSettings(**snakemake.params.settings)
    sentences = pl.read_parquet(snakemake.input.sentences)
    run_stage("silver", lambda rows: find_silver(rows, settings), sentences, snakemake.output)
