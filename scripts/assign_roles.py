from pathlib import Path

import polars as pl

from pincite.isolation import run_stage
from pincite.jobs import logged
from pincite.roles.predict import assign_roles
from pincite.roles.settings import RoleSettings
from pincite.roles.thesis import validate_silver

with logged(snakemake.log[0]):
    settings = RoleSettings(**snakemake.params.settings)
    models = Path(snakemake.input.default).parent
    silver = pl.read_parquet(snakemake.input.silver)
    sentences = pl.read_parquet(snakemake.input.sentences)
    run_stage(
        "roles",
        lambda rows: (
            assign_roles(rows, models, settings),
            validate_silver(silver.join(rows, on="sentence_id", how="semi"), rows, models, settings),
        ),
        sentences,
        snakemake.output,
    )
