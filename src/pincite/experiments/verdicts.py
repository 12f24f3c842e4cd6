"""Judge a reproduced table against the published one."""

import polars as pl


def verdict(
    metrics: pl.DataFrame,
    thesis_table: str,
    title: str,
    reason: str,
    *,
    tolerance: float,
    substituted: bool = False,
) -> dict[str, str]:
    """A VERDICTS row: reproduced if our figures are, on average, within `tolerance` of the published."""
    compared = metrics.filter(thesis_table=thesis_table).select(gap=pl.col("value") - pl.col("published"))
    gaps = compared["gap"].drop_nans().drop_nulls().abs().to_numpy()
    if len(gaps):
        reason = (
            f"{reason} The mean gap to what was published (n = {len(gaps)}) is {gaps.mean():.3f}".lstrip()
        )
        reason += "." if substituted else f", against a tolerance of {tolerance:g}."
    agrees = len(gaps) and gaps.mean() <= tolerance
    outcome = "data substituted" if substituted else "reproduced" if agrees else "differs"
    return {"thesis_table": thesis_table, "title": title, "verdict": outcome, "reason": reason}
