import polars as pl

from pincite.experiments.linkage_runs import score_papers
from pincite.experiments.linkage_tables import ranking_metrics
from pincite.experiments.linkage_verdicts import ranking_verdicts
from pincite.jobs import logged

with logged(snakemake.log[0]):
    citations = pl.read_parquet(snakemake.input.citations)
    candidates = pl.read_parquet(snakemake.input.candidates)
    papers = score_papers(citations, candidates, pl.read_parquet(snakemake.input.features))
    metrics = ranking_metrics(papers)
    papers.write_parquet(snakemake.output.linkage_papers)
    metrics.write_parquet(snakemake.output.metrics)
    ranking_verdicts(metrics, papers, citations).write_parquet(snakemake.output.verdicts)
