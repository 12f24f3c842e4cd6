"""How the citations of the articles that a user named fared, for the end of a run."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pincite.report.files import page_name
from pincite.store.connection import open_stores
from pincite.store.sheets import SHEETS, article_ids

# With more, the user is after a corpus rather than a paper.
_MOST_NAMED = 3


def named_article_lines(out: Path, sources: Sequence[str]) -> Iterator[str]:
    if len(sources) > _MOST_NAMED:
        return
    with open_stores(out) as store:
        named = dict.fromkeys(article_id for source in sources for article_id in article_ids(store, source))
        for article_id in named if len(named) <= _MOST_NAMED else ():
            [(citations, linked, to_check)] = store.execute(
                "SELECT count(*), count(nearest_sentence), count(*) FILTER (to_check) "
                f"FROM ({SHEETS['citation-check']}) WHERE article_id = ?",
                [article_id],
            ).fetchall()
            if not citations:
                continue
            statuses = store.execute(
                "SELECT count(*), status FROM bibliography WHERE article_id = ? "
                "GROUP BY ALL ORDER BY 1 DESC, 2",
                [article_id],
            ).fetchall()
            yield f"\n{article_id}: {linked:,} of {citations:,} citations linked, {to_check:,} to check"
            yield f"  References: {', '.join(f'{status} {count:,}' for count, status in statuses)}"
            yield f"  Page: {out / 'report' / 'articles' / page_name(article_id)}"
