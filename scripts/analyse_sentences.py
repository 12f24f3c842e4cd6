from pathlib import Path

import polars as pl

from pincite.analyse.sentences import analyse_blocks, load_pipeline
from pincite.analyse.settings import AnalyseSettings
from pincite.isolation import run_stage
from pincite.jobs import logged

with logged(snakemake.log[0]):
    nlp = load_pipeline(AnalyseSettings(**snakemake.params.settings), Path(snakemake.input.language).parent)
    blocks = pl.read_parquet(snakemake.input.blocks)
    run_stage("analyse", lambda rows: analyse_blocks(rows, nlp), blocks, snakemake.output)
