"""What `pincite export` selects: a table or a sheet for people to read, whole or narrowed."""

import re

from duckdb import DuckDBPyConnection

from pincite.acquire.sources import parse_identifier
from pincite.errors import PinciteError
from pincite.store.connection import quoted, quoted_name

# Of a citation's rows in bibliography (b) and citation_checks (k).
TO_CHECK = """coalesce(
    b.retraction = 'retracted' OR k.support IN ('weak', 'none') OR len(k.missing_numbers) > 0, false)"""

# One row a citation, linked or not, so that what went unchecked is on the sheet too.
_CITATION_CHECK = f"""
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
           c.cited_article_id, cited.title AS cited_title, b.doi AS reference_doi, c.citation_id,
           {TO_CHECK} AS to_check
    FROM citations c
    JOIN sentences s USING (sentence_id)
    JOIN articles a ON a.article_id = s.article_id
    JOIN bibliography b ON b.article_id = s.article_id AND b.position = c.reference
    LEFT JOIN articles cited ON cited.article_id = c.cited_article_id
    LEFT JOIN citation_checks k USING (citation_id)
    LEFT JOIN (FROM links WHERE rank = 1) l USING (citation_id)
    LEFT JOIN sentences t ON t.sentence_id = l.sentence_id
    ORDER BY s.article_id, s.position, c.reference"""

_METHOD_SENTENCES = """
    SELECT m.name AS method, u.article_id, a.title AS article_title, a.year, a.journal, a.doi,
           s.part, s.section, s.role, s.text AS sentence, u.sentence_id, u.method_id
    FROM method_uses u
    JOIN methods m USING (method_id)
    JOIN sentences s USING (sentence_id)
    JOIN articles a ON a.article_id = u.article_id
    ORDER BY m.article_count DESC, m.name, u.method_id, u.article_id, s.position"""

SHEETS = {"citation-check": _CITATION_CHECK, "method-sentences": _METHOD_SENTENCES}


def selection(store: DuckDBPyConnection, name: str, article: str | None, method: str | None) -> str:
    """The query for a table or sheet, narrowed to an article and to the methods with these words."""
    tables = store.execute("SELECT table_name FROM information_schema.tables").fetchall()
    queries = {table: f"FROM {quoted_name(table)}" for (table,) in tables}
    if "citations" in queries:
        queries |= SHEETS
    if name not in queries:
        raise PinciteError(f"no table {name!r}. Choose from: {', '.join(sorted(queries))}.")
    rows = store.sql(queries[name])
    conditions = []
    for option, value, find in ("article", article, article_ids), ("method", method, _method_ids):
        if value is not None:
            if f"{option}_id" not in rows.columns:
                raise PinciteError(f"--{option} needs a column {option}_id, which {name} lacks.")
            if not (ids := find(store, value)):
                raise PinciteError(f"no {option} {value!r}. The table `{option}s` lists those there are.")
            # Unlike a join, this keeps the order of the rows.
            conditions.append(f"list_contains([{', '.join(map(quoted, ids))}], {option}_id)")
    return f"FROM ({queries[name]}) WHERE {' AND '.join(conditions)}" if conditions else queries[name]


def article_ids(store: DuckDBPyConnection, article: str) -> list[str]:
    """By its id, by any identifier, or by the name of the file that it came from."""
    found = store.execute(
        """SELECT article_id FROM articles
           WHERE article_id = $given OR $identifier IN (pmcid, pmid, doi)
              OR source = $file OR ends_with(source, '/' || $file)
           ORDER BY ALL""",
        {"given": article, "identifier": parse_identifier(article), "file": article.removeprefix("./")},
    ).fetchall()
    return [article_id for (article_id,) in found]


def _method_ids(store: DuckDBPyConnection, method: str) -> list[str]:
    """Whole words of any spelling: "cox" is not in "Wilcoxon", but "blot" is in "Western blotting"."""
    words = re.findall(r"\w+", method)
    phrase = re.compile(r"\b" + r"\W+".join(words) + r"(?:e?s|\w?ing)?\b", re.I)
    spellings = store.execute(
        "SELECT method_id, unnest([name] || variants || abbreviations) FROM methods"
    ).fetchall()
    return sorted({method_id for method_id, text in spellings if words and phrase.search(text)})
