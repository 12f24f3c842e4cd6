from pathlib import Path

from pincite.linkage.link import link_citations

from pincite.features.annotate import read_batch
from pincite.isolation import isolated, write_tables
from pincite.jobs import logged
from pincite.linkage.settings import LinkageSettings

with logged(snakemake.log[0]):
    settings = LinkageSettings(**snakemake.params.settings)
    given = snakemake.input
    citations, candidates = read_batch(given.citations, given.sentences, given.roles, given.mentions)
    models = Path(given.ranker).parent
    cache = Path("work/embeddings")
    tables = isolated(
        "linkage",
        lambda rows: link_citations(rows, candidates, None, models, settings, cache, snakemake.threads),
        citations,
        by="cited_article_id",
    )
    write_tables(tables, snakemake.output)
