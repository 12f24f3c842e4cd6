from pathlib import Path

from pincite.analyse.sentences import load_pipeline
from pincite.analyse.settings import AnalyseSettings
from pincite.experiments.language import evaluate_language
from pincite.jobs import logged

with logged(snakemake.log[0]):
    nlp = load_pipeline(AnalyseSettings(**snakemake.params.settings), Path(snakemake.input.language).parent)
    evaluate_language(Path(snakemake.input.craft), nlp).write_parquet(snakemake.output.metrics)
