"""The figures and lists of the front page."""

import re
from pathlib import PurePath
from typing import Any

from duckdb import DuckDBPyConnection

from pincite.report.rows import Row, fetch
from pincite.report.wording import ROLES, STATUS, SUPPORT
from pincite.store.sheets import TO_CHECK

_MOST_CITED = 10
_MOST_COLUMNS = 25

_CITATIONS = f"""
    SELECT s.article_id, s.position, c.reference, s.text, c.cited_article_id, cited.title AS cited_title,
           k.support, k.confidence, k.missing_numbers, k.onward_references,
           b.retraction = 'retracted' AS retracted, b.text AS cited_text,
           {TO_CHECK} AS to_check
    FROM citations c
    JOIN sentences s USING (sentence_id)
    JOIN bibliography b ON b.article_id = s.article_id AND b.position = c.reference
    LEFT JOIN citation_checks k USING (citation_id)
    LEFT JOIN articles cited ON cited.article_id = c.cited_article_id"""

_ARTICLES = f"""
    WITH c AS ({_CITATIONS})
    SELECT a.article_id, title, year, journal, retraction, authors[:3] AS authors,
           concat_ws(' ', a.article_id, doi, pmid, array_to_string(authors, ' ')) AS keywords,
           coalesce(citations, 0) AS citations, coalesce(linked, 0) AS linked,
           coalesce(to_check, 0) AS to_check, coalesce(cited_by, 0) AS cited_by
    FROM articles a
    LEFT JOIN (
        SELECT article_id, count(*) AS citations, count(support) AS linked,
               count(*) FILTER (to_check) AS to_check
        FROM c GROUP BY article_id
    ) USING (article_id)
    LEFT JOIN (
        SELECT cited_article_id AS article_id, count(DISTINCT c.article_id) AS cited_by
        FROM c GROUP BY cited_article_id
    ) USING (article_id)
    ORDER BY linked DESC, cited_by DESC, title, a.article_id"""

_TO_CHECK = f"""
    SELECT c.*, a.title FROM ({_CITATIONS}) c JOIN articles a USING (article_id)
    WHERE to_check ORDER BY retracted DESC, confidence, article_id, position, reference"""

_CITED_SENTENCES = f"""
    SELECT s.article_id, s.position, s.text, a.title, a.year, a.retraction, m.citations
    FROM most_cited_sentences m
    JOIN sentences s USING (sentence_id) JOIN articles a ON a.article_id = s.article_id
    ORDER BY m.citations DESC, s.article_id, s.position LIMIT {_MOST_CITED}"""


def read_overview(connection: DuckDBPyConnection, listed: int) -> dict[str, Any]:
    """The variables of index.html."""

    def counts(table: str, column: str) -> dict[Any, int]:
        return dict(connection.execute(f"SELECT {column}, count(*) FROM {table} GROUP BY ALL").fetchall())

    articles = fetch(connection, _ARTICLES)
    statuses, supports = counts("bibliography", "status"), counts("citation_checks", "support")
    roles = counts("sentences", "role")
    provenance = fetch(connection, "SELECT kind, name, value FROM provenance ORDER BY ALL")
    folders = _local_folders(provenance)
    return {
        "articles": articles,
        "to_check": fetch(connection, f"{_TO_CHECK} LIMIT {listed}"),
        "cited_sentences": fetch(connection, _CITED_SENTENCES),
        "skipped": _without_folders(
            fetch(connection, f"SELECT source, reason FROM skipped ORDER BY ALL LIMIT {listed}"), folders
        ),
        "provenance": _without_folders(provenance, folders),
        "totals": _totals(connection, articles),
        "retractions": counts("articles", "retraction"),
        "years": year_columns(counts("articles", "year")),
        "statuses": [(label, statuses[key]) for key, label in STATUS.items() if key in statuses],
        "supports": [(label, supports.get(key, 0)) for key, label in SUPPORT.items()],
        "roles": [(label, roles.get(key, 0)) for key, label in ROLES.items()],
    }


def _local_folders(provenance: list[Row]) -> list[str]:
    """The folders that hold the sources and models named in the config, longest first."""
    paths = [path for row in provenance for path in re.findall(r'"(/[^"]+)"', row.value)]
    return sorted({f"{PurePath(path).parent}/" for path in paths} - {"//"}, key=len, reverse=True)


def _without_folders(rows: list[Row], folders: list[str]) -> list[dict[str, str]]:
    """A report gets published, so it does not say where on disk its author keeps things."""

    def relative(text: str) -> str:
        for folder in folders:
            text = text.replace(folder, "")
        return text

    return [{name: relative(text) for name, text in row._asdict().items()} for row in rows]


def year_columns(articles: dict[int | None, int]) -> list[tuple[int, int, int]]:
    """A histogram's first year, last year and count for each column, with wider columns for a long span."""
    years = {year: count for year, count in articles.items() if year is not None}
    if not years:
        return []
    first, last = min(years), max(years)
    width = (last - first) // _MOST_COLUMNS + 1
    return [
        (
            start,
            min(start + width - 1, last),
            sum(n for year, n in years.items() if 0 <= year - start < width),
        )
        for start in range(first, last + 1, width)
    ]


def _totals(connection: DuckDBPyConnection, articles: list[Row]) -> dict[str, int]:
    rows = " UNION ALL ".join(
        f"SELECT '{table}', count(*) FROM {table}" for table in ("sentences", "methods", "skipped")
    )
    return dict(connection.execute(rows).fetchall()) | {
        column: sum(getattr(article, column) for article in articles)
        for column in ("citations", "linked", "to_check")
    }
