from pathlib import Path

from pincite.analyse.settings import AnalyseSettings
from pincite.experiments.mentions import reproduce_mentions
from pincite.jobs import logged
from pincite.tables import write_tables

with logged(snakemake.log[0]):
    tables = reproduce_mentions(
        Path(snakemake.input.houngbo),
        AnalyseSettings(**snakemake.params.settings),
        Path(snakemake.input.mentions).parent,
    )
    write_tables(tables, snakemake.output)
