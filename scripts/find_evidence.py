from pathlib import Path

import polars as pl

from pincite.evidence.flags import flag_numbers
from pincite.evidence.ranking import find_evidence
from pincite.evidence.settings import EvidenceSettings
from pincite.isolation import isolated, write_tables
from pincite.jobs import logged

with logged(snakemake.log[0]):
    settings = EvidenceSettings(**snakemake.params.settings)
    models = Path(snakemake.input.model).parent
    sentences = pl.read_parquet(snakemake.input.sentences)
    clauses = pl.read_parquet(snakemake.input.clauses)
    tables = isolated(
        "evidence",
        lambda rows: (find_evidence(rows, models, settings, clauses), flag_numbers(rows)),
        sentences,
    )
    write_tables(tables, snakemake.output)
