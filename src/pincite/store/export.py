"""Write a table of the stores, or the citation-check sheet, to a file."""

import codecs
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import duckdb

from pincite.errors import PinciteError
from pincite.store.connection import open_stores, quoted
from pincite.text.spreadsheet import FORMULA_START

SHEET = "citation-check"
_OPTIONS = {
    "csv": "FORMAT csv, HEADER",
    "parquet": "FORMAT parquet, COMPRESSION zstd",
    "jsonl": "FORMAT json",
}

# One row a citation, linked or not, so that what went unchecked is on the sheet too.
_SHEET_QUERY = """
    SELECT s.article_id, a.title AS article_title, s.text AS citing_sentence,
           coalesce(b.label, (b.position + 1)::VARCHAR) AS reference_label, b.text AS reference,
           b.status AS reference_status, b.retraction,
           CASE k.support WHEN 'matched' THEN 'passage found' WHEN 'weak' THEN 'weak match'
                WHEN 'none' THEN 'no match found' WHEN 'general' THEN 'cites the whole paper'
                ELSE 'not checked' END AS outcome,
           nullif(array_to_string(k.missing_numbers, '; '), '') AS numbers_not_found,
           len(k.onward_references) > 0 AS possibly_second_hand,
           t.text AS nearest_sentence, coalesce(t.section, t.part) AS nearest_section,
           round(l.confidence::DOUBLE, 2) AS confidence,
           c.cited_article_id, cited.title AS cited_title, b.doi AS reference_doi, c.citation_id
    FROM citations c
    JOIN sentences s USING (sentence_id)
    JOIN articles a ON a.article_id = s.article_id
    JOIN bibliography b ON b.article_id = s.article_id AND b.position = c.reference
    LEFT JOIN articles cited ON cited.article_id = c.cited_article_id
    LEFT JOIN citation_checks k USING (citation_id)
    LEFT JOIN (FROM links WHERE rank = 1) l USING (citation_id)
    LEFT JOIN sentences t ON t.sentence_id = l.sentence_id
    ORDER BY s.article_id, s.position, c.reference"""


def export_table(out: Path, name: str, format: str, stream: BinaryIO) -> None:
    """Write a table, a view or the sheet. CSV is made safe for a spreadsheet; the others are exact."""
    with open_stores(out) as store, TemporaryDirectory() as scratch:
        store.execute("SET enable_progress_bar = false")
        query = _query(store, name, out)
        if format == "csv":
            query = _spreadsheet_safe(store, query)
        file = Path(scratch) / "table"
        try:
            store.execute(f"COPY ({query}) TO {quoted(file)} ({_OPTIONS[format]})")
        except duckdb.Error as error:
            raise PinciteError(f"{out}: cannot export {name}: {error}") from error
        if (name, format) == (SHEET, "csv"):
            stream.write(codecs.BOM_UTF8)  # without it, Excel does not read UTF-8
        with file.open("rb") as written:
            shutil.copyfileobj(written, stream)


def _query(store: duckdb.DuckDBPyConnection, name: str, out: Path) -> str:
    names = {
        table for (table,) in store.execute("SELECT table_name FROM information_schema.tables").fetchall()
    }
    if "citations" in names:
        names.add(SHEET)
    if name not in names:
        raise PinciteError(f"{out}: no table {name!r}. Choose from: {', '.join(sorted(names))}.")
    return _SHEET_QUERY if name == SHEET else f"FROM {_identifier(name)}"


def _spreadsheet_safe(store: duckdb.DuckDBPyConnection, query: str) -> str:
    """Guard every text column as `safe_cell` does, and write lists as JSON."""
    columns = []
    for name, kind, *_ in store.execute(f"DESCRIBE {query}").fetchall():
        value = column = _identifier(name)
        if kind.endswith("]") or kind.startswith(("STRUCT", "MAP")):
            value = f"to_json({column})"
        elif kind.startswith(("VARCHAR", "ENUM")):
            text = f"{column}::VARCHAR"
            value = f"if(regexp_matches({text}, {quoted(FORMULA_START)}), '''' || {text}, {text})"
        columns.append(f"{value} AS {column}")
    return f"SELECT {', '.join(columns)} FROM ({query})"


def _identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
