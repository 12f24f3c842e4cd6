"""Write the reproduction report: one self-contained page, with its plots and tables as files beside it."""

import base64
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import duckdb
import matplotlib
import polars as pl

from pincite.errors import PinciteError
from pincite.experiments.report.pivot import pivots
from pincite.experiments.report.plots import PLOTS, STYLE
from pincite.report.files import write_if_changed
from pincite.report.templating import environment
from pincite.tables import METRICS, VERDICTS
from pincite.text.spreadsheet import safe_cell

TEMPLATES = Path(__file__).parent / "templates"
THESES = {
    "bugorski": ("Bugorski 2014", "Which section of the body does each clause of an abstract summarise?"),
    "houngbo": (
        "Houngbo 2017",
        "Method mentions, rhetorical roles, and the sentences that a citation refers to.",
    ),
}
PROVENANCE = pl.Schema(dict.fromkeys(("kind", "name", "value"), pl.String))
_LINKED_FILE = re.compile(r'href="(csv/[\w.-]+\.csv|plots/\w+\.png)"')


def _read_store(store: Path) -> dict[str, pl.DataFrame]:
    empty = {"metrics": METRICS, "verdicts": VERDICTS, "provenance": PROVENANCE}
    try:
        with duckdb.connect(store, read_only=True) as connection:
            names = [name for (name,) in connection.sql("show tables").fetchall()]
            found = {name: pl.DataFrame(connection.table(name)) for name in names}
    except duckdb.Error as error:
        raise PinciteError(f"{store}: cannot read the reproduction store ({error})") from error
    return {name: schema.to_frame() for name, schema in empty.items()} | found


def slug(name: str) -> str:
    """A name that is safe as a file name and as an anchor."""
    return re.sub(r"[^\w.-]+|^\.", "_", name)


def number(value: float | None) -> str:
    """Three decimals for a score, none for a count, and two digits for a tiny value."""
    if value is None or not math.isfinite(value):
        return "n/a"
    if value == round(value) or abs(value) >= 1000:
        return f"{round(value):,}"
    return f"{value:.1e}" if abs(value) < 0.0005 else f"{value:.{3 if abs(value) < 10 else 1}f}"


def metric_label(metric: str) -> str:
    words = metric.replace("precision_at_", "P@").replace("_at_", "@").replace("_", " ")
    return re.sub(r"\b(ndcg|f1|q1|q3|mrr|auc|sd)\b", lambda match: match[0].upper(), words)


def _write_csv(rows: pl.DataFrame, path: Path) -> None:
    def as_text(name: str) -> pl.Series:
        texts = [None if value is None else safe_cell(str(value)) for value in rows[name].to_list()]
        return pl.Series(name, texts, pl.String)

    textual = [name for name, kind in rows.schema.items() if kind == pl.String or kind.is_nested()]
    rows.with_columns(map(as_text, textual)).write_csv(path)


def _write_plots(tables: Mapping[str, pl.DataFrame], folder: Path) -> Iterator[dict[str, Any]]:
    for plot in PLOTS:
        if len(tables.get(plot.table, ())):
            path = folder / f"{plot.draw.__name__}.png"
            with matplotlib.rc_context(STYLE):
                plot.draw(tables[plot.table]).savefig(path, dpi=150, metadata={"Software": None})
            image = base64.b64encode(path.read_bytes()).decode()
            below = (
                plot.below if plot.below in tables["metrics"]["thesis_table"].drop_nulls().to_list() else None
            )
            yield {"below": below, "caption": plot.caption, "file": path.name, "image": image}


def _natural_order(name: str) -> list[Any]:
    """So that 8.2 comes before 8.10."""
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", name)]


def _thesis_tables(metrics: pl.DataFrame, verdicts: pl.DataFrame) -> Iterator[dict[str, Any]]:
    judged = {row["thesis_table"]: row for row in verdicts.to_dicts()}
    for name in sorted({*judged, *metrics["thesis_table"].drop_nulls()}, key=_natural_order):
        thesis, _, label = name.partition("-")
        yield {
            "title": "",
            "verdict": "no verdict",
            "reason": "",
            **judged.get(name, {}),
            "name": name,
            "thesis": thesis,
            "label": f"Table {label}" if re.fullmatch(r"\d+\.\d+", label) else label,
            "pivots": pivots(metrics.filter(thesis_table=name).to_dicts()),
        }


def write_reproduction_report(store: Path, folder: Path) -> None:
    """Write index.html, plots/*.png, and csv/*.csv for each table of the store and of the theses."""
    tables = _read_store(store)
    metrics = tables["metrics"]
    for subfolder in ("csv", "plots"):
        (folder / subfolder).mkdir(parents=True, exist_ok=True)
    thesis_tables = list(_thesis_tables(metrics, tables["verdicts"]))
    by_thesis_table = {each["name"]: metrics.filter(thesis_table=each["name"]) for each in thesis_tables}
    for name, rows in (by_thesis_table | tables).items():
        _write_csv(rows, folder / "csv" / f"{slug(name)}.csv")

    beyond = metrics.filter(pl.col("thesis_table").is_null()).with_columns(pl.col("dataset").fill_null(""))
    jinja = environment(TEMPLATES)
    jinja.filters.update(slug=slug, number=number, metric_label=metric_label)
    page = jinja.get_template("reproduction.html").render(
        theses={each["thesis"]: THESES.get(each["thesis"], (each["thesis"], "")) for each in thesis_tables},
        thesis_tables=thesis_tables,
        tally=Counter(each["verdict"] for each in thesis_tables),
        plots=list(_write_plots(tables, folder / "plots")),
        beyond={
            name: pivots(beyond.filter(dataset=name).to_dicts()) for name in sorted(set(beyond["dataset"]))
        },
        provenance=tables["provenance"].to_dicts(),
        tables=dict(sorted(tables.items())),
    )
    _replace_page(folder / "index.html", page)


def _replace_page(index: Path, page: str) -> None:
    """Swap the page in, and delete the files of an earlier run that only the old page links to."""
    earlier = index.read_text(encoding="utf-8") if index.exists() else ""
    write_if_changed(index, page)
    for name in set(_LINKED_FILE.findall(earlier)) - set(_LINKED_FILE.findall(page)):
        (index.parent / name).unlink(missing_ok=True)
