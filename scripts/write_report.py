from pathlib import Path

from pincite.jobs import logged
from pincite.report.settings import ReportSettings
from pincite.report.site import write_report

with logged(snakemake.log[0]):
    write_report(
        Path("pincite.duckdb"), Path("report"), ReportSettings(**snakemake.params.settings), snakemake.threads
    )
