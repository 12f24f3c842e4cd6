from pathlib import Path

from pincite.jobs import logged, tell
from pincite.roles.settings import RoleSettings
from pincite.training.role_data import RoleCorpus
from pincite.training.roles import train_roles

with logged(snakemake.log[0]):
    settings = RoleSettings(**snakemake.params.settings)
    given = snakemake.input
    corpus = RoleCorpus.read(Path(given.sentences), Path(given.silver), Path(given.role_sets), settings)
    tell(corpus.summary())
    train_roles(corpus, Path(snakemake.output.model))
