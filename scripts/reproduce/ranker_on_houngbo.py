from pathlib import Path

from pincite.experiments.ranker import score_rated_papers
from pincite.jobs import logged
from pincite.linkage.settings import LinkageSettings
from pincite.training.rated_papers import read_rated_papers

with logged(snakemake.log[0]):
    papers = read_rated_papers(Path(snakemake.input.papers))
    settings = LinkageSettings(**snakemake.params.settings)
    metrics = score_rated_papers(papers, Path(snakemake.input.ranker).parent, settings, snakemake.threads)
    metrics.write_parquet(snakemake.output.metrics)
