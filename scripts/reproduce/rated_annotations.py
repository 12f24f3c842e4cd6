from pathlib import Path

from pincite.experiments.rated_annotations import annotate_rated_papers
from pincite.jobs import logged
from pincite.tables import write_tables
from pincite.training.rated_papers import read_rated_papers

with logged(snakemake.log[0]):
    papers = read_rated_papers(Path(snakemake.input.papers))
    tables = annotate_rated_papers(papers, Path(snakemake.input.language).parent)
    write_tables(tables, snakemake.output)
