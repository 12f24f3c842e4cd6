from pathlib import Path

from pincite.acquire.sample import sample_documents
from pincite.datasets import copy_dataset
from pincite.jobs import logged

with logged(snakemake.log[0]):
    folder = Path(snakemake.output[0])
    copy_dataset(snakemake.wildcards.name, folder)
    if snakemake.wildcards.name == "sample":
        for document in sample_documents():
            (folder / document.name).write_bytes(document.data)
