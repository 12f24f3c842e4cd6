import polars as pl

from pincite.experiments.boruta import Forests
from pincite.experiments.feature_selection import select_features
from pincite.jobs import logged

with logged(snakemake.log[0]):
    selection = select_features(pl.read_parquet(snakemake.input.features), Forests())
    for name, frame in selection._asdict().items():
        frame.write_parquet(snakemake.output[name])
