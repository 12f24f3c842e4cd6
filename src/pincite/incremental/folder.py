"""Take charge of an output folder for one run."""

import fcntl
import shutil
from pathlib import Path
from typing import IO

from pincite.jobs import tell

SCRATCH = Path("work/scratch")
# Snakemake deletes a job's outputs before it runs. So that the last good store and report survive a
# failed run, their rules declare these markers instead.
MARKERS = {
    "work/store.done": "pincite.duckdb",
    "work/report.done": "report/index.html",
    "work/reproduction_store.done": "reproduction.duckdb",
    "work/reproduction_report.done": "reproduction/index.html",
}


def claim_folder(out: Path) -> IO[str]:
    """Wait for any other run to end, and tidy up after a killed one. Keep the result open.

    The system drops this lock with the process, so unlike Snakemake's it never needs undoing.
    """
    (out / "work").mkdir(parents=True, exist_ok=True)
    lock = (out / "work" / "lock").open("a")
    try:
        fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        tell(f"waiting for another run on {out} to end")
        fcntl.lockf(lock, fcntl.LOCK_EX)
    shutil.rmtree(out / SCRATCH, ignore_errors=True)
    (out / SCRATCH).mkdir(exist_ok=True)
    for partial in out.glob("work/*/.*.partial"):
        partial.unlink()
    for marker, product in MARKERS.items():
        if not (out / product).exists():
            (out / marker).unlink(missing_ok=True)
    return lock
