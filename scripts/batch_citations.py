import json
from pathlib import Path

import polars as pl

from pincite.features.annotate import read_annotated
from pincite.incremental.batches import batch_citations
from pincite.incremental.folder import SCRATCH
from pincite.incremental.ledger import sweep
from pincite.jobs import logged
from pincite.resolve.citations import resolved_citations


def citations_in(shard: str, files: tuple[str, ...]) -> pl.DataFrame:
    linked = pl.read_parquet(Path(given.bibliography, f"{shard}.parquet")).drop_nulls("cited_article_id")
    return resolved_citations(
        read_annotated(linked["article_id"], *([file] for file in files)), linked, articles
    )


with logged(snakemake.log[0]):
    given = snakemake.input
    articles = pl.read_parquet(given.articles)
    shards = [Path(file).parent.name for file in given.sentences]
    citations = map(citations_in, shards, zip(given.sentences, given.roles, given.mentions, strict=True))
    live, batches = batch_citations(
        citations, set(shards), Path("work/batches"), snakemake.params.batch_size, SCRATCH
    )
    sweep(Path("work/by_batch"), batches)
    live.write_parquet(snakemake.output.citations)
    Path(snakemake.output.batches).write_text(json.dumps(batches))
