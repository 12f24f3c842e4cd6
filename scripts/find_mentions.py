from pathlib import Path

import polars as pl

from pincite.isolation import run_stage
from pincite.jobs import logged
from pincite.mentions.extract import find_mentions
from pincite.mentions.settings import MentionSettings

with logged(snakemake.log[0]):
    settings = MentionSettings(**snakemake.params.settings)
    models = Path(snakemake.input.default).parent
    sentences = pl.read_parquet(snakemake.input.sentences)
    run_stage("mentions", lambda rows: find_mentions(rows, models, settings), sentences, snakemake.output)
