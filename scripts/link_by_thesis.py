from pathlib import Path

import polars as pl

from pincite.features.annotate import read_batch
from pincite.isolation import run_stage
from pincite.jobs import logged
from pincite.thesis_linkage.ranking import rank_by_thesis
from pincite.thesis_linkage.settings import ThesisLinkageSettings

with logged(snakemake.log[0]):
    settings = ThesisLinkageSettings(**snakemake.params.settings)
    given = snakemake.input
    citations, candidates = read_batch(given.citations, given.sentences, given.roles, given.mentions)
    models = Path(given.regression).parent
    features = pl.read_parquet(given.features)
    run_stage(
        "thesis_linkage",
        lambda rows: rank_by_thesis(rows, candidates, features, models, settings),
        citations,
        snakemake.output,
        by="cited_article_id",
    )
