from pathlib import Path

import polars as pl

from pincite.isolation import run_stage
from pincite.jobs import logged
from pincite.linkage.link import link_citations, read_cited_sentences
from pincite.linkage.settings import LinkageSettings

with logged(snakemake.log[0]):
    settings = LinkageSettings(**snakemake.params.settings)
    citations = pl.read_parquet(snakemake.input.citations)
    candidates = read_cited_sentences(citations, snakemake.input.sentences)
    models = Path(snakemake.input.ranker).parent
    cache = Path("work/embeddings")
    run_stage(
        "linkage",
        lambda rows: link_citations(rows, candidates, models, settings, cache, snakemake.threads),
        citations,
        snakemake.output,
        by="cited_article_id",
    )
