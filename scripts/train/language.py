from pathlib import Path

from pincite.jobs import logged
from pincite.training.language import train_language

with logged(snakemake.log[0]):
    train_language(Path(snakemake.input.craft), Path(snakemake.output.model))
