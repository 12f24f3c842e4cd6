from pathlib import Path

from pincite.analyse.sentences import load_pipeline
from pincite.analyse.settings import AnalyseSettings
from pincite.jobs import logged
from pincite.training.role_data import analyse_role_sets

with logged(snakemake.log[0]):
    nlp = load_pipeline(AnalyseSettings(**snakemake.params.settings), Path(snakemake.input.language).parent)
    role_sets = analyse_role_sets(Path(snakemake.input.silver), Path(snakemake.input.scidt), nlp)
    role_sets.write_parquet(snakemake.output.role_sets)
