from pincite.jobs import logged
from pincite.linkage.neural import download_models
from pincite.linkage.settings import LinkageSettings

with logged(snakemake.log[0]):
    download_models(LinkageSettings(**snakemake.params.settings))
