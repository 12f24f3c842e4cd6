from pathlib import Path

import polars as pl

from pincite.jobs import logged
from pincite.linkage.link import CANDIDATE_COLUMNS
from pincite.linkage.settings import LinkageSettings
from pincite.training.link_examples import corpus_examples, scisumm_examples, trial_examples
from pincite.training.ranker import train_ranker

with logged(snakemake.log[0]):
    given = snakemake.input
    sentences = pl.read_parquet(given.sentences, columns=[*CANDIDATE_COLUMNS, "paragraph"])
    examples = [
        scisumm_examples(Path(given.scisumm)),
        trial_examples(Path(given.questions), pl.read_parquet(given.trials)),
        corpus_examples(pl.read_parquet(given.citations), sentences, pl.read_parquet(given.articles)),
    ]
    settings = LinkageSettings(**snakemake.params.settings)
    output = Path(snakemake.output.model)
    train_ranker(examples, sentences, settings, output, Path("work/embeddings"), snakemake.threads)
