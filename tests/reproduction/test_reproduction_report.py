import csv
import shutil
from itertools import product

import duckdb
import lxml.html
import polars as pl
import pytest

from pincite.errors import PinciteError
from pincite.experiments.report.page import number, write_reproduction_report
from pincite.experiments.report.pivot import pivots
from pincite.tables import METRICS, VERDICTS, table

HOSTILE = "=1+1 <script>alert(1)</script>"


def write(folder, **tables):
    with duckdb.connect(folder / "reproduction.duckdb") as connection:
        for name, rows in tables.items():
            rows.write_parquet(folder / "rows.parquet")
            connection.read_parquet(str(folder / "rows.parquet")).create(name)
    write_reproduction_report(folder / "reproduction.duckdb", folder / "report")
    return folder / "report"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    metrics = [
        ("papers", "LMJ", "all", "precision_at_k", 0.326, 0.25, 0.41, 0.3412, "houngbo-8.10"),
        ("papers", "BM25", "all", "precision_at_k", 0.153, 0.1, 0.2, 0.2506, "houngbo-8.10"),
        ("papers", HOSTILE, None, "pearson", -0.5, None, None, None, "houngbo-8.2"),
        ("bmc92", "clause", "binary", "f1", 0.49, 0.4, 0.5, 0.42, "bugorski-4.13"),
        ("scidt", "default", "test", "f1", 0.777, 0.7, 0.8, None, None),
    ]
    grid = [
        (*names, 0.4) for names in product(["clause", "blob"], ["tf"], ["words"], ["none"], [False, True])
    ]
    grid_columns = ["classifier", "weighting", "feature_set", "filters", "fixed_expressions", "f1"]
    return write(
        tmp_path_factory.mktemp("reproduction"),
        metrics=table(metrics, METRICS),
        verdicts=table([("houngbo-8.10", "Retrieval", "differs", "The stop list is lost.")], VERDICTS),
        provenance=pl.DataFrame({"kind": ["input"], "name": ["a.txt"], "value": ["c0ffee"]}),
        section_grid=pl.DataFrame(grid, schema=grid_columns, orient="row"),
        feature_correlations=pl.DataFrame({"first": ["lcs"], "second": ["lcs"], "pearson": [1.0]}),
        boruta_importances=pl.DataFrame({"feature": ["lcs"], "importance": [9.0], "decision": ["confirmed"]}),
        rated_features=pl.DataFrame({"paper": 1, "sentence_id": "a", "rating": [0, 5], "lcs": [1.0, 9.0]}),
        unforeseen=pl.DataFrame({"values": [[1, 2]]}),
    )


@pytest.fixture(scope="module")
def page(report):
    return lxml.html.fromstring((report / "index.html").read_text(encoding="utf-8"))


def text(page, anchor):
    return " ".join(page.get_element_by_id(anchor).text_content().split())


def test_a_table_shows_its_verdict_and_the_published_figures_beside_ours(page):
    shown = text(page, "houngbo-8.10")
    assert "Table 8.10. Retrieval differs The stop list is lost." in shown
    assert "0.326 0.250 to 0.410 thesis 0.341 " in shown
    assert "0.153 0.100 to 0.200 thesis 0.251†" in shown


def test_tables_are_in_the_theses_order_whether_or_not_they_have_a_verdict(page):
    assert page.xpath("//div[@class='result']/@id") == ["bugorski-4.13", "houngbo-8.2", "houngbo-8.10"]


def test_default_systems_and_provenance_have_their_own_parts(page):
    assert "0.777" in text(page, "beyond")
    assert "c0ffee" in text(page, "provenance")


def test_every_plot_is_drawn_and_every_link_leads_somewhere(report, page):
    assert len(page.xpath("//img")) == len(list(report.glob("plots/*.png"))) == 6
    for link in page.xpath("//a/@href"):
        assert page.get_element_by_id(link[1:]) is not None if link[0] == "#" else (report / link).is_file()
    assert (report / "csv" / "unforeseen.csv").read_text() == 'values\n"[1, 2]"\n'


def test_text_stays_text_in_the_page_and_in_the_csv(report, page):
    assert HOSTILE in text(page, "houngbo-8.2")
    assert not page.xpath("//script")
    (row,) = csv.DictReader((report / "csv" / "houngbo-8.2.csv").read_text().splitlines())
    assert (row["system"], row["value"]) == (f"'{HOSTILE}", "-0.5")


def test_an_empty_store_gives_a_page_and_a_missing_one_an_error(tmp_path):
    with pytest.raises(PinciteError, match=r"reproduction\.duckdb: cannot read"):
        write_reproduction_report(tmp_path / "reproduction.duckdb", tmp_path)
    assert "0 tables" in (write(tmp_path) / "index.html").read_text(encoding="utf-8")


def test_a_new_report_drops_the_last_ones_files_and_keeps_the_users(tmp_path, report):
    shutil.copytree(report, tmp_path / "report")
    (tmp_path / "report" / "csv" / "notes.csv").touch()
    left = {file.name for file in write(tmp_path).glob("*/*")}
    assert left == {"metrics.csv", "verdicts.csv", "provenance.csv", "notes.csv"}


def test_a_long_table_is_pivoted_and_keeps_every_figure():
    keys = product(["clause", "triplet", "blob"], [f"filter {n}" for n in range(10)])
    rows = [
        {"dataset": "d", "system": system, "setting": setting, "metric": "f1"} for system, setting in keys
    ]
    count = {"dataset": "d", "system": "all", "setting": None, "metric": "clauses"}
    scores, counts = pivots([*rows, count])
    assert (scores.columns, len(scores.rows)) == ([("clause",), ("triplet",), ("blob",)], 10)
    assert scores.rows["filter 1",] == [[rows[1]], [rows[11]], [rows[21]]]
    assert counts.rows == {(): [[count]]}


def test_numbers_are_shown_at_a_useful_precision():
    values = [0.32649, 4274.0, 16.88, 9.8e-6, float("nan")]
    assert list(map(number, values)) == ["0.326", "4,274", "16.9", "9.8e-06", "n/a"]
