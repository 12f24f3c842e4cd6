"""Keep an article that crashes a stage from taking its shard with it."""

import logging
from collections.abc import Callable

import polars as pl

from pincite.crashes import CRASHED, CrashTrail, crash_trail
from pincite.errors import PinciteError
from pincite.jobs import tell
from pincite.tables import Tables, table, write_tables

FAILURES = pl.Schema({"article_id": pl.String, "stage": pl.String, "reason": pl.String})

Stage = Callable[[pl.DataFrame], pl.DataFrame | Tables]
# These are the machine's or the set-up's fault. Blaming an article would lose it for good.
NOT_THE_ARTICLE = (OSError, MemoryError, ImportError)

logger = logging.getLogger(__name__)


def run_stage(
    stage: str, compute: Stage, rows: pl.DataFrame, outputs: list[str], by: str = "article_id"
) -> None:
    """Write the tables that `compute` makes of the rows, then a FAILURES table of the articles left out."""
    with crash_trail(outputs[-1]) as trail:
        write_tables(_isolated(stage, compute, rows, by, trail), outputs)


def _isolated(stage: str, compute: Stage, rows: pl.DataFrame, by: str, trail: CrashTrail) -> Tables:
    everything = rows[by].unique(maintain_order=True).to_list()
    failures = [(article, stage, CRASHED) for article in everything if article in trail.culprits]

    def whole(part: pl.DataFrame) -> Tables:
        result = compute(part)
        return (result,) if isinstance(result, pl.DataFrame) else result

    def bisect(articles: list[str]) -> list[Tables]:
        try:
            with trail.watching(articles):
                return [whole(rows.filter(pl.col(by).is_in(articles)))]
        except (*NOT_THE_ARTICLE, PinciteError):
            raise
        except (Exception, pl.exceptions.PanicException) as error:
            if "(os error" in str(error):  # how Polars reports a full disk
                raise
            if len(articles) > 1:
                half = len(articles) // 2
                return bisect(articles[:half]) + bisect(articles[half:])
            if not articles:
                raise
            logger.exception("%s failed on %s", stage, articles[0])
            failures.append((articles[0], stage, f"{type(error).__name__}: {error}"))
            return []

    if trail.has_crashed:
        tell(f"the {stage} stage crashed; trying its articles one at a time")
        suspects = [article for article in everything if article not in trail.culprits]
        results = [tables for article in suspects for tables in bisect([article])]
    else:
        results = bisect(everything)
    if len(failures) > max(2, len(everything) / 2):
        raise RuntimeError(f"the {stage} stage failed on most articles: {failures[0][2]}")
    parts = zip(*(results or [whole(rows.clear())]), strict=True)
    return (*(pl.concat(frames) for frames in parts), table(failures, FAILURES))
