import polars as pl

from pincite.experiments.section_grid import score_grid_part
from pincite.jobs import logged

with logged(snakemake.log[0]):
    sentences = pl.read_parquet(snakemake.input.sentences)
    grid = score_grid_part(sentences, int(snakemake.wildcards.part), snakemake.params.parts)
    grid.write_parquet(snakemake.output.grid)
