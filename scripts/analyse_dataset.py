from pathlib import Path

from pincite.analyse.sentences import analyse_blocks, load_pipeline
from pincite.analyse.settings import AnalyseSettings
from pincite.jobs import logged
from pincite.parse.frames import article_frames
from pincite.parse.jats import read_jats

with logged(snakemake.log[0]):
    nlp = load_pipeline(AnalyseSettings(**snakemake.params.settings), Path(snakemake.input.language).parent)
    files = sorted(Path(snakemake.input.articles).glob("*.xml"))
    articles = [article for file in files for article in read_jats(file.read_bytes())]
    analyse_blocks(article_frames(articles).blocks, nlp).write_parquet(snakemake.output[0])
