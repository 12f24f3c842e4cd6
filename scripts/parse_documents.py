import polars as pl

from pincite.crashes import crash_trail
from pincite.jobs import logged
from pincite.parse.shard import parse_shard
from pincite.tables import write_tables

with logged(snakemake.log[0]), crash_trail(snakemake.output.unreadable) as trail:
    write_tables(parse_shard(pl.read_parquet(snakemake.input.pack), trail), snakemake.output)
