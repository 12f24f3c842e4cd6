from pathlib import Path

import polars as pl

from pincite.experiments.ranker import cross_validate_ranker
from pincite.jobs import logged
from pincite.linkage.settings import LinkageSettings
from pincite.training.link_examples import scisumm_examples, trial_examples

with logged(snakemake.log[0]):
    given = snakemake.input
    examples = [
        scisumm_examples(Path(given.scisumm)),
        trial_examples(Path(given.questions), pl.read_parquet(given.trials)),
    ]
    settings = LinkageSettings(**snakemake.params.settings)
    models, cache = Path(given.ranker).parent, Path("work/embeddings")
    metrics = cross_validate_ranker(examples, models, settings, cache, snakemake.threads)
    metrics.write_parquet(snakemake.output.metrics)
