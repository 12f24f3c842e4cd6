"""The method glossary's data, as scripts, since a page opened from disk may load nothing else.

The list of names loads with the page. The uses of a method load when it is opened.
"""

import json
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from duckdb import DuckDBPyConnection

from pincite.report.files import page_name
from pincite.report.rows import Row, stream

_PARTS = 64
_PART = f"(md5_number_lower(method_id::VARCHAR) % {_PARTS})::INTEGER"

_NAMES = f"""
    SELECT coalesce(to_json(list(
        json_array(method_id, name, abbreviations, list_filter(variants, lambda v: lower(v) != lower(name)),
                   article_count, mention_count, {_PART})
        ORDER BY article_count DESC, mention_count DESC, name, method_id
    )), '[]')
    FROM methods"""

# Grouped in Python, since DuckDB can sort on disk but must hold every list that it builds in memory.
# An article's first row is the one to quote: from its Methods, else one that reads as a method.
_USES = f"""
    SELECT {_PART} AS part, method_id, u.article_id, s.position, s.text,
           usage.text AS usage, usage.article_id AS usage_article, usage.position AS usage_position
    FROM methods m
    LEFT JOIN method_uses u USING (method_id)
    LEFT JOIN sentences s ON s.sentence_id = u.sentence_id
    LEFT JOIN sentences usage ON usage.sentence_id = m.usage_sentence_id
    ORDER BY 1, method_id, u.article_id, (s.part, s.section) IS DISTINCT FROM ('body', 'methods'),
             s.role IS DISTINCT FROM 'method', s.position"""


def glossary_files(connection: DuckDBPyConnection) -> Iterator[tuple[str, str]]:
    """Yield each file's name and text."""
    titles = connection.execute("SELECT article_id, title, year FROM articles ORDER BY ALL").fetchall()
    articles = [(article_id, page_name(article_id), title, year) for article_id, title, year in titles]
    [(names,)] = connection.execute(_NAMES).fetchall()
    yield "names.js", _call("showMethods", names, json.dumps(articles, separators=(",", ":")))
    for part, rows in groupby(stream(connection, _USES), attrgetter("part")):
        entries = [_entry(list(uses)) for _, uses in groupby(rows, attrgetter("method_id"))]
        yield f"uses-{part}.js", _call("addUses", json.dumps(entries, separators=(",", ":")))


def _entry(uses: list[Row]) -> list[object]:
    by_article = [list(rows) for article_id, rows in groupby(uses, attrgetter("article_id")) if article_id]
    articles = [
        {
            "article": rows[0].article_id,
            "at": sorted({row.position for row in rows}),
            "quote": {"text": rows[0].text, "at": rows[0].position},
        }
        for rows in by_article
    ]
    first = uses[0]
    return [first.method_id, first.usage, first.usage_article, first.usage_position, articles]


def _call(function: str, *arguments: str) -> str:
    return f"{function}({','.join(arguments)});\n"
