from pathlib import Path

import polars as pl

from pincite.experiments.evidence import evaluate_evidence
from pincite.jobs import logged

with logged(snakemake.log[0]):
    sentences = pl.read_parquet(snakemake.input.sentences)
    evaluate_evidence(Path(snakemake.input.questions), sentences).write_parquet(snakemake.output.metrics)
