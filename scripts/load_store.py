import uuid
from pathlib import Path

from pincite.features.pairs import pair_features_schema
from pincite.features.settings import FeatureSettings
from pincite.incremental.folder import SCRATCH
from pincite.isolation import FAILURES
from pincite.jobs import logged
from pincite.linkage.results import CITATION_CHECKS, LINKS
from pincite.store.load import load_store
from pincite.store.provenance import provenance
from pincite.thesis_linkage.ranking import THESIS_LINKS

with logged(snakemake.log[0]):
    files = {
        name: [paths] if isinstance(paths, str) else list(paths) for name, paths in snakemake.input.items()
    }
    files["bibliography"] = [f"{snakemake.input.bibliography}/*.parquet"]
    config = snakemake.params.config
    empty = {
        "link_failures": FAILURES,
        "links": LINKS,
        "citation_checks": CITATION_CHECKS,
        "thesis_links": THESIS_LINKS,
        "pair_features": pair_features_schema(FeatureSettings(**config["features"])),
    }
    facts = provenance(config, files.pop("models"))
    load_store(files, empty, facts, Path("pincite.duckdb"), SCRATCH)
    Path(snakemake.output[0]).write_text(uuid.uuid4().hex)
