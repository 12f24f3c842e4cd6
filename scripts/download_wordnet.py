from pincite.features.wordnet import download_wordnet
from pincite.jobs import logged

with logged(snakemake.log[0]):
    download_wordnet()
