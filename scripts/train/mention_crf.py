from pathlib import Path

from pincite.analyse.settings import AnalyseSettings
from pincite.jobs import logged
from pincite.training.mention_crf import train_mention_crf

with logged(snakemake.log[0]):
    train_mention_crf(
        Path(snakemake.input.houngbo),
        AnalyseSettings(**snakemake.params.settings),
        Path(snakemake.input.language).parent,
        Path(snakemake.output.model),
    )
