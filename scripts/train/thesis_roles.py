from pathlib import Path

import polars as pl

from pincite.jobs import logged
from pincite.roles.settings import RoleSettings
from pincite.training.corpus import read_corpus
from pincite.training.role_data import COLUMNS, RoleCorpus
from pincite.training.thesis_roles import train_thesis_roles

with logged(snakemake.log[0]):
    settings = RoleSettings(**snakemake.params.settings)
    corpus = RoleCorpus.of(
        read_corpus(snakemake.input.sentences, COLUMNS),
        read_corpus(snakemake.input.silver),
        pl.read_parquet(snakemake.input.role_sets),
        settings,
    )
    train_thesis_roles(corpus, Path(snakemake.output.model), settings)
