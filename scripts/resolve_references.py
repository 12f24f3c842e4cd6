from pathlib import Path

import polars as pl

from pincite.jobs import logged
from pincite.resolve.corpus import resolve_references, select_articles, with_retractions
from pincite.resolve.settings import ResolveSettings
from pincite.tables import write_tables

with logged(snakemake.log[0]):
    given, read = snakemake.input, pl.read_parquet
    parsed = {Path(file).parent.name: read(file) for file in given.articles}
    articles, skipped = select_articles(
        parsed, *map(read, (given.manifest, given.unreadable, given.failures, given.skipped))
    )
    downloads, lookups = read(given.downloads), read(given.lookups)
    articles = with_retractions(articles, downloads)
    write_tables((articles, skipped), snakemake.output[:2])
    settings = ResolveSettings(**snakemake.params.settings)
    resolved = resolve_references(articles, map(read, given.references), downloads, lookups, settings)
    for shard, references in zip(parsed, resolved, strict=True):
        references.write_parquet(Path(snakemake.output.bibliography, f"{shard}.parquet"), mkdir=True)
