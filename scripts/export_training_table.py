from pathlib import Path

from pincite.incremental.folder import SCRATCH
from pincite.jobs import logged
from pincite.store.load import export_stage

with logged(snakemake.log[0]):
    files, target = dict(snakemake.input.items()), Path(snakemake.output[0])
    export_stage(files, snakemake.wildcards.name, target, SCRATCH, snakemake.params.articles)
