import polars as pl

from pincite.experiments.rating_regressions import reproduce_regressions
from pincite.jobs import logged

with logged(snakemake.log[0]):
    metrics, verdicts = reproduce_regressions(
        pl.read_parquet(snakemake.input.features), pl.read_parquet(snakemake.input.candidates)
    )
    metrics.write_parquet(snakemake.output.metrics)
    verdicts.write_parquet(snakemake.output.verdicts)
