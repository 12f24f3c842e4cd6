"""The method glossary's data, as scripts, since a page opened from disk may load nothing else.

The list of names loads with the page. The uses of a method load when it is opened.
"""

import json
from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from pincite.report.files import page_name

_PARTS = 64
_PART = f"(md5_number_lower(method_id::VARCHAR) % {_PARTS})::INTEGER"

_NAMES = f"""
    SELECT coalesce(to_json(list(
        json_array(method_id, name, abbreviations, list_filter(variants, lambda v: lower(v) != lower(name)),
                   article_count, mention_count, {_PART})
        ORDER BY article_count DESC, mention_count DESC, name, method_id
    )), '[]')
    FROM methods"""

_USES = f"""
    WITH by_article AS (
        -- The sentence to quote is the first of the Methods, else the first that reads as a method.
        SELECT u.method_id, u.article_id, list_sort(list_distinct(list(s.position))) AS positions,
               arg_min({{'text': s.text, 'at': s.position}}, (
                   (s.part, s.section) IS DISTINCT FROM ('body', 'methods'),
                   s.role IS DISTINCT FROM 'method', s.position
               )) AS quote
        FROM method_uses u JOIN sentences s USING (sentence_id) GROUP BY ALL
    ), by_method AS (
        SELECT method_id, list_sort(list({{'article': article_id, 'at': positions, 'quote': quote}})) AS uses
        FROM by_article GROUP BY method_id
    ), entries AS (
        SELECT {_PART} AS part,
               json_array(method_id, s.text, s.article_id, s.position, coalesce(uses, []))::VARCHAR AS entry
        FROM methods m
        LEFT JOIN by_method USING (method_id)
        LEFT JOIN sentences s ON s.sentence_id = m.usage_sentence_id
    )
    SELECT part, '[' || array_to_string(list_sort(list(entry)), ',') || ']' FROM entries GROUP BY part"""


def glossary_files(connection: DuckDBPyConnection) -> Iterator[tuple[str, str]]:
    """Yield each file's name and text."""
    titles = connection.execute("SELECT article_id, title, year FROM articles ORDER BY ALL").fetchall()
    articles = [(article_id, page_name(article_id), title, year) for article_id, title, year in titles]
    [(names,)] = connection.execute(_NAMES).fetchall()
    yield "names.js", _call("showMethods", names, json.dumps(articles, separators=(",", ":")))
    connection.execute(_USES)
    while part := connection.fetchone():
        yield f"uses-{part[0]}.js", _call("addUses", part[1])


def _call(function: str, *arguments: str) -> str:
    return f"{function}({','.join(arguments)});\n"
