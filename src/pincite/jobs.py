"""What every job of the workflow does: keep a log, and fail with a message."""

import logging
import resource
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

from pincite.errors import PinciteError

# The command line shows the lines that start so, out of all that Snakemake prints.
PREFIX = "pincite: "


def tell(message: str) -> None:
    """Say something to the user rather than to the log."""
    print(f"{PREFIX}{' '.join(message.split())}", file=sys.__stderr__, flush=True)


@contextmanager
def logged(path: str) -> Iterator[None]:
    with Path(path).open("w", encoding="utf-8", buffering=1) as log:
        logging.basicConfig(stream=log, level=logging.INFO, format="%(asctime)s %(name)s: %(message)s")
        try:
            with redirect_stdout(log), redirect_stderr(log):
                yield
            usage = resource.getrusage(resource.RUSAGE_SELF)
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            logging.info("used %.1f s of CPU and %.0f MB", usage.ru_utime + usage.ru_stime, megabytes)
        except Exception as error:
            cause = f"{type(error).__name__}: {error} (see {Path(path).absolute()})"
            tell(f"error: {error if isinstance(error, PinciteError) else cause}")
            logging.exception("the job failed")
            raise SystemExit(1) from error
