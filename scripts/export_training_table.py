from pathlib import Path

from pincite.incremental.folder import SCRATCH
from pincite.jobs import logged
from pincite.store.load import export_stage

with logged(snakemake.log[0]):
    export_stage(dict(snakemake.input.items()), snakemake.wildcards.name, Path(snakemake.output[0]), SCRATCH)
