import polars as pl

from pincite.isolation import write_tables
from pincite.jobs import logged
from pincite.parse.shard import parse_shard

with logged(snakemake.log[0]):
    write_tables(parse_shard(pl.read_parquet(snakemake.input.pack)), snakemake.output)
