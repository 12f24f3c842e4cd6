"""Everything that an article's page shows, as queries.

The same queries give a page's rows and its digest, so no change in the store can escape the digest.
"""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import groupby
from operator import itemgetter

from duckdb import DuckDBPyConnection

from pincite.report.rows import Row, stream
from pincite.store.connection import quoted

_CITING = "citations c JOIN sentences s USING (sentence_id)"

# The first column names the page. Rows are sorted by their columns, from left to right.
SOURCES = {
    "article": """
        SELECT article_id AS page, title, authors, journal, year, doi, pmid, pmcid, licence, article_type,
               language, retraction, format
        FROM articles""",
    "sentences": """
        SELECT article_id AS page, position, paragraph, part, heading, subheading, text, role, thesis_role,
               markers
        FROM sentences""",
    "mentions": """
        SELECT s.article_id AS page, s.position, m.start, m.stop, m.extractor
        FROM method_mentions m JOIN sentences s USING (sentence_id)""",
    "silver": """
        SELECT s.article_id AS page, s.position, v.role, v.cue
        FROM silver_sentences v JOIN sentences s USING (sentence_id)""",
    "clauses": """
        SELECT s.article_id AS page, s.position, c.start, c.text, c.heading_section,
               c.predicted_section, c.cosine_section
        FROM abstract_clauses c JOIN sentences s USING (sentence_id)""",
    "evidence": """
        SELECT s.article_id AS page, s.position, e.rank, t.position AS target, t.paragraph
        FROM evidence e
        JOIN sentences s ON s.sentence_id = e.abstract_sentence_id
        JOIN sentences t ON t.sentence_id = e.sentence_id""",
    "number_flags": """
        SELECT s.article_id AS page, s.position, f.number
        FROM number_flags f JOIN sentences s USING (sentence_id)""",
    "bibliography": """
        SELECT b.article_id AS page, b.position, b.label, b.text, b.doi, b.pmid, b.pmcid, b.status, b.note,
               b.matched_by, b.cited_article_id, a.title AS cited_title, a.year AS cited_year,
               b.retraction
        FROM bibliography b LEFT JOIN articles a ON a.article_id = b.cited_article_id""",
    "citations": f"""
        SELECT s.article_id AS page, s.position, c.reference, c.citation_id, c.cited_article_id, k.query,
               k.scope, k.scope_section, k.support, k.missing_numbers, k.onward_references
        FROM {_CITING} LEFT JOIN citation_checks k USING (citation_id)""",
    "links": f"""
        SELECT s.article_id AS page, l.citation_id, l.rank, t.position AS target, t.paragraph,
               round(l.confidence, 2) AS confidence
        FROM {_CITING} JOIN links l USING (citation_id) JOIN sentences t ON t.sentence_id = l.sentence_id""",
    "cited_paragraphs": f"""
        SELECT page, article_id, paragraph, position, part, heading, subheading, text
        FROM sentences JOIN (
            SELECT DISTINCT s.article_id AS page, t.article_id, t.paragraph
            FROM {_CITING} JOIN links l USING (citation_id) JOIN sentences t ON t.sentence_id = l.sentence_id
        ) USING (article_id, paragraph)""",
    "thesis_links": f"""
        SELECT s.article_id AS page, l.citation_id, l.ranker, t.position AS target, t.text
        FROM {_CITING} JOIN thesis_links l USING (citation_id)
        JOIN sentences t ON t.sentence_id = l.sentence_id
        WHERE l.rank = 1""",
    "onward": f"""
        SELECT s.article_id AS page, c.citation_id, b.position, b.text
        FROM {_CITING}
        JOIN (SELECT citation_id, unnest(onward_references) AS onward FROM citation_checks) k
            USING (citation_id)
        JOIN bibliography b ON b.article_id = c.cited_article_id AND b.position = k.onward""",
    "cited_by": f"""
        SELECT t.article_id AS page, t.position, a.year, a.article_id, s.position AS source, c.reference,
               a.title, a.retraction, s.text
        FROM {_CITING}
        JOIN citation_checks k USING (citation_id)
        JOIN links l USING (citation_id)
        JOIN sentences t ON t.sentence_id = l.sentence_id
        JOIN articles a ON a.article_id = s.article_id
        WHERE l.rank = 1 AND k.support = 'matched'""",
}


def page_digests(connection: DuckDBPyConnection) -> dict[str, str]:
    """For each article, a number that changes whenever a row of its page does."""
    # A sum ignores the order of rows. The outer hash keeps changes in two rows from cancelling.
    hashes = " UNION ALL ".join(
        f"SELECT page, hash(hash('{name}', source_row)) AS row_hash FROM ({query}) source_row"
        for name, query in SOURCES.items()
    )
    return dict(
        connection.execute(
            f"SELECT page, sum(row_hash)::VARCHAR FROM ({hashes}) "
            "WHERE page IN (SELECT article_id FROM articles) GROUP BY page"
        ).fetchall()
    )


def read_pages(connection: DuckDBPyConnection, article_ids: list[str]) -> Iterator[dict[str, list[Row]]]:
    """Yield one article's rows at a time, by source. Each source is read once, in the order of the pages."""
    if not article_ids:
        return
    wanted = ", ".join(map(quoted, article_ids))
    with ExitStack() as cursors:
        streams = {}
        for name, query in SOURCES.items():
            cursor = cursors.enter_context(connection.cursor())
            # DuckDB can move a table to disk while the next source is sorted, but not an unfinished sort.
            cursor.execute(
                f"CREATE TEMP TABLE sorted AS FROM ({query}) "
                f"WHERE page IN (SELECT unnest([{wanted}])) ORDER BY ALL"
            )
            streams[name] = groupby(stream(cursor, "FROM sorted"), itemgetter(0))
        heads = {name: next(groups, None) for name, groups in streams.items()}
        while first := heads["article"]:
            rows: dict[str, list[Row]] = {name: [] for name in SOURCES}
            for name, head in heads.items():
                if head and head[0] == first[0]:
                    rows[name] = list(head[1])
                    heads[name] = next(streams[name], None)
            yield rows
