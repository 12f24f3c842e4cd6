from pathlib import Path

from pincite.experiments.report.page import write_reproduction_report
from pincite.jobs import logged

with logged(snakemake.log[0]):
    write_reproduction_report(Path("reproduction.duckdb"), Path("reproduction"))
