import polars as pl

from pincite.experiments.boruta import Forests
from pincite.experiments.feature_selection import select_features
from pincite.jobs import logged
from pincite.tables import write_tables

with logged(snakemake.log[0]):
    selection = select_features(pl.read_parquet(snakemake.input.features), Forests())
    write_tables(selection, snakemake.output)
