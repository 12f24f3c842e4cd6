from pathlib import Path

import polars as pl

from pincite.isolation import run_stage
from pincite.jobs import logged
from pincite.sections.predict import classify_clauses
from pincite.sections.settings import SectionSettings

with logged(snakemake.log[0]):
    settings = SectionSettings(**snakemake.params.settings)
    models = Path(snakemake.input.model).parent
    sentences = pl.read_parquet(snakemake.input.sentences)
    run_stage("sections", lambda rows: classify_clauses(rows, models, settings), sentences, snakemake.output)
