from pathlib import Path

from pincite.analyse.settings import AnalyseSettings
from pincite.experiments.mentions import reproduce_mentions
from pincite.jobs import logged

with logged(snakemake.log[0]):
    metrics, verdicts = reproduce_mentions(
        Path(snakemake.input.houngbo),
        AnalyseSettings(**snakemake.params.settings),
        Path(snakemake.input.mentions).parent,
    )
    metrics.write_parquet(snakemake.output.metrics)
    verdicts.write_parquet(snakemake.output.verdicts)
