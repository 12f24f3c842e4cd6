import polars as pl

from pincite.jobs import logged
from pincite.mentions.glossary import build_glossary
from pincite.tables import write_tables

with logged(snakemake.log[0]):
    failed = pl.scan_parquet(snakemake.input.failures)
    articles = pl.scan_parquet(snakemake.input.articles).join(failed, on="article_id", how="anti")
    mentions = pl.scan_parquet(snakemake.input.mentions).join(articles, on="article_id", how="semi")
    write_tables(build_glossary(mentions), snakemake.output)
