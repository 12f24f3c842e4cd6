import csv
import io
import json

import polars as pl
import pytest
from commands import pincite
from report.stores import write_store

from pincite.cli.export import export
from pincite.errors import PinciteError
from pincite.store.connection import quoted
from pincite.text.spreadsheet import safe_cell

FORMULAS = ["=1+1", "+1", "-1+1", "@SUM(A1)", "\tx", "\rx", "  =1", "\u00a0=1", "＝1"]
PLAIN = ["a=1", "1-2", " a", 'say "so",\nthen', "−5"]


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    values = ", ".join(f"({quoted(text)}, -1.5, ['=x'])" for text in FORMULAS + PLAIN)
    out = tmp_path_factory.mktemp("it's")
    write_store(out, f"CREATE TABLE cells AS FROM (VALUES {values}) t(text, score, names)")
    return out


def test_only_text_that_starts_like_a_formula_is_guarded():
    assert [safe_cell(text) for text in FORMULAS + PLAIN] == ["'" + text for text in FORMULAS] + PLAIN


def test_csv_guards_text_and_leaves_numbers_alone(awkward, tmp_path):
    export("cells", awkward, tmp_path / "cells.csv")
    rows = read_csv(tmp_path / "cells.csv")
    assert [row["text"] for row in rows] == ["'" + text for text in FORMULAS] + PLAIN
    assert (rows[0]["score"], json.loads(rows[0]["names"])) == ("-1.5", ["=x"])


@pytest.mark.parametrize(("name", "read"), [("a.parquet", pl.read_parquet), ("a.jsonl", pl.read_ndjson)])
def test_other_formats_are_exact(awkward, tmp_path, name, read):
    export("cells", awkward, tmp_path / name)
    assert read(tmp_path / name)["text"].to_list() == FORMULAS + PLAIN


def test_the_sheet_has_a_row_for_each_citation_checked_or_not(small_run, tmp_path):
    export("citation-check", small_run, tmp_path / "sheet.csv")
    columns = "outcome", "retraction", "nearest_sentence", "confidence", "numbers_not_found"
    assert [tuple(row[column] for column in columns) for row in read_csv(tmp_path / "sheet.csv")] == [
        ("passage found", "not retracted", "Most moths flew to lamps.", "0.83", ""),
        ("not checked", "not checked", "", "", ""),
        ("no match found", "not retracted", "Lamp: blue; Moths: 12", "0.02", "70"),
    ]


def test_an_unknown_table_lists_the_known_ones_and_leaves_no_file(small_run, tmp_path):
    with pytest.raises(PinciteError, match=r"no table 'links; SELECT 1'.* citation-check, .* links, "):
        export("links; SELECT 1", small_run, tmp_path / "a.csv")
    assert list(tmp_path.iterdir()) == []


def test_a_file_is_replaced_only_when_forced(small_run, tmp_path):
    file = tmp_path / "a.csv"
    file.write_text("my notes")
    with pytest.raises(PinciteError, match="--force"):
        export("skipped", small_run, file)
    assert file.read_text() == "my notes"
    export("skipped", small_run, file, force=True)
    assert read_csv(file) == [{"source": "broken.xml", "reason": "not well-formed XML"}]


def test_a_store_is_never_replaced(awkward):
    with pytest.raises(PinciteError, match="not a file that an export may replace"):
        export("skipped", awkward, awkward / "pincite.duckdb", "csv", force=True)


def test_the_sheet_of_a_real_run_goes_to_standard_output(example_run):
    sheet = pincite("export", "citation-check", "--out", example_run, encoding="utf-8-sig").stdout
    [row] = [row for row in csv.DictReader(io.StringIO(sheet)) if "by 85%" in row["citing_sentence"]]
    assert (row["cited_article_id"], "85" in row["numbers_not_found"]) == ("PMC99000001", True)


def test_the_sheet_marks_what_to_check(small_run, tmp_path):
    export("citation-check", small_run, tmp_path / "sheet.csv")
    assert [row["to_check"] for row in read_csv(tmp_path / "sheet.csv")] == ["false", "false", "true"]


@pytest.mark.parametrize(
    "article", ["PMC99000001", "pmc99000001", "https://doi.org/10.5555/EXAMPLE.light", "./articles/light.xml"]
)
def test_an_export_is_narrowed_to_an_article_by_any_of_its_names(example_run, tmp_path, article):
    export("sentences", example_run, tmp_path / "a.csv", article=article)
    found = [(row["article_id"], int(row["position"])) for row in read_csv(tmp_path / "a.csv")]
    assert found and found == [("PMC99000001", position) for position in range(len(found))]


@pytest.mark.parametrize("method", ["Light-Trap", "trap", "lt", None])
def test_the_sentences_of_a_method_are_found_by_any_spelling(small_run, tmp_path, method):
    export("method-sentences", small_run, tmp_path / "a.csv", method=method)
    [row] = read_csv(tmp_path / "a.csv")
    assert (row["method"], row["article_title"], row["role"], row["sentence"]) == (
        "light trap",
        "Lamps and moths",
        "method",
        "We used light trap counts.",
    )


@pytest.mark.parametrize(
    ("table", "narrowing", "message"),
    [
        ("method-sentences", {"method": "rap"}, "no method 'rap'"),
        ("method-sentences", {"method": "'"}, "no method"),
        ("citation-check", {"article": "PMC404"}, "no article 'PMC404'"),
        ("links", {"article": "PMC2"}, "needs a column article_id"),
    ],
)
def test_narrowing_to_nothing_is_an_error_not_an_empty_sheet(small_run, tmp_path, table, narrowing, message):
    with pytest.raises(PinciteError, match=message):
        export(table, small_run, tmp_path / "a.csv", **narrowing)
