"""See the stages' Parquet files as the store does: live rows only, under their public ids."""

from collections.abc import Mapping, Sequence

from duckdb import DuckDBPyConnection

from pincite.store.connection import quoted

# Between stages, ids carry a tag for the version of the article or citation: PMC1~0a1b2c3d4e5f:12.
_TAG = "~[0-9a-f]{12}"
_ARTICLES = "IN (FROM live_articles)"
# The first of these columns that a table has decides whether a row is live.
_LIVE = {
    "citation_id": "citation_id IN (SELECT citation_id FROM files_live_citations)",
    "article_id": f"article_id {_ARTICLES}",
    "sentence_id": f"regexp_replace(sentence_id, ':[0-9]+$', '') {_ARTICLES}",
}


def stage_views(connection: DuckDBPyConnection, files: Mapping[str, Sequence[str]]) -> None:
    """A temporary view `stage_{name}` for each list of files.

    The live articles are those in `articles` and not in `failures`.
    """
    for name, paths in files.items():
        listed = ", ".join(map(quoted, paths))
        connection.execute(f"CREATE TEMP VIEW files_{name} AS FROM read_parquet([{listed}])")
    failed = "EXCEPT SELECT article_id FROM files_failures" if "failures" in files else ""
    connection.execute(f"CREATE TEMP TABLE live_articles AS SELECT article_id FROM files_articles {failed}")
    for name in files:
        columns = connection.table(f"files_{name}").columns
        live = next((condition for column, condition in _LIVE.items() if column in columns), "true")
        selected = ", ".join(
            f"regexp_replace({column}, '{_TAG}', '', 'g') AS {column}"
            if column.endswith("_id")
            else f'"{column}"'
            for column in columns
        )
        connection.execute(
            f"CREATE TEMP VIEW stage_{name} AS SELECT {selected} FROM (FROM files_{name} WHERE {live})"
        )


def keep_sample(connection: DuckDBPyConnection, count: int) -> None:
    """Narrow the live articles to a sample that few additions to the corpus, and no edits, change."""
    connection.execute(
        f"""DELETE FROM live_articles WHERE article_id NOT IN (
            FROM live_articles ORDER BY md5(regexp_replace(article_id, '{_TAG}', '')) LIMIT ?)""",
        [count],
    )
