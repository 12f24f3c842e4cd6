"""What a store holds, in a few lines."""

from pathlib import Path

from pincite.store.connection import STORES, open_stores

_SHOWN = 5


def holds_own_articles(out: Path) -> bool:
    if not (out / STORES["pincite"]).exists():
        return False
    with open_stores(out) as store:
        return bool(store.execute("FROM articles WHERE source NOT LIKE 'sample/%' LIMIT 1").fetchall())


def run_summary(out: Path) -> str:
    with open_stores(out) as store:

        def count(rows: str) -> int:
            return store.execute(f"SELECT count(*) FROM {rows}").fetchall()[0][0]

        lines = [
            f"Articles: {count('articles'):,}, with {count('sentences'):,} sentences",
            f"Citations: {count('citations'):,}, of which {count('citation_checks'):,} "
            "point into the corpus and are linked",
        ]
        notes = {
            "Linked with weak or no support": "citation_checks WHERE support IN ('weak', 'none')",
            "Retracted articles": "articles WHERE retraction = 'retracted'",
            "Articles not in English, whose results are unreliable": "articles WHERE language <> 'en'",
            "PDF and text files, whose own citations are not read (GROBID makes TEI of a PDF)": (
                "articles WHERE format IN ('pdf', 'text')"
            ),
            "References whose identifier contradicts their title": "bibliography WHERE note IS NOT NULL",
            "References that could not be downloaded": "bibliography WHERE status = 'download failed'",
            "Skipped": "skipped",
        }
        lines += [f"{label}: {number:,}" for label, rows in notes.items() if (number := count(rows))]
        skipped = store.execute(f"FROM skipped LIMIT {_SHOWN + 1}").fetchall()
    lines += [f"  {source}: {reason}" for source, reason in skipped[:_SHOWN]]
    if len(skipped) > _SHOWN:
        lines.append("  ... the table `skipped` has the rest")
    return "\n".join([*lines, f"Store: {out / 'pincite.duckdb'}", f"Report: {out / 'report' / 'index.html'}"])
