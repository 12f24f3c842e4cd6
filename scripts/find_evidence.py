from pathlib import Path

import polars as pl

from pincite.evidence.flags import flag_numbers
from pincite.evidence.ranking import find_evidence
from pincite.evidence.settings import EvidenceSettings
from pincite.isolation import run_stage
from pincite.jobs import logged

with logged(snakemake.log[0]):
    settings = EvidenceSettings(**snakemake.params.settings)
    models = Path(snakemake.input.model).parent
    sentences = pl.read_parquet(snakemake.input.sentences)
    clauses = pl.read_parquet(snakemake.input.clauses)
    run_stage(
        "evidence",
        lambda rows: (find_evidence(rows, models, settings, clauses), flag_numbers(rows)),
        sentences,
        snakemake.output,
    )
