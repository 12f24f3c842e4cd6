from pathlib import Path

from pincite.jobs import logged
from pincite.training.rated_papers import read_rated_papers
from pincite.training.regression import train_regression

with logged(snakemake.log[0]):
    papers = read_rated_papers(Path(snakemake.input.papers))
    train_regression(papers, Path(snakemake.input.lsa).parent, Path(snakemake.output.model))
