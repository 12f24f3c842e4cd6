import uuid
from pathlib import Path

from pincite.datasets import EVALUATION_DATASETS
from pincite.experiments.intervals import SEED
from pincite.incremental.folder import SCRATCH
from pincite.jobs import logged
from pincite.store.load import load_reproduction
from pincite.store.provenance import provenance

with logged(snakemake.log[0]):
    facts = provenance(snakemake.params.config, snakemake.input.models, EVALUATION_DATASETS)
    load_reproduction(
        snakemake.input.tables,
        [*facts, ("seed", "experiments", str(SEED))],
        Path("reproduction.duckdb"),
        SCRATCH,
    )
    Path(snakemake.output[0]).write_text(uuid.uuid4().hex)
