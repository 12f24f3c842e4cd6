from pathlib import Path

from pincite.features.annotate import read_batch
from pincite.features.pairs import compute_pair_features
from pincite.features.settings import FeatureSettings
from pincite.isolation import run_stage
from pincite.jobs import logged

with logged(snakemake.log[0]):
    settings = FeatureSettings(**snakemake.params.settings)
    given = snakemake.input
    citations, candidates = read_batch(given.citations, given.sentences, given.roles, given.mentions)
    models = Path(given.lsa).parent
    cache = Path(snakemake.output.pair_features).with_name("features")
    run_stage(
        "features",
        lambda rows: compute_pair_features(rows, candidates, models, settings, cache),
        citations,
        snakemake.output,
        by="cited_article_id",
    )
