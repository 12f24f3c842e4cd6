"""How much body prose reaches `sentences`: python benchmarks/prose_coverage.py OUT

It reads each source file again with the standard library's HTML parser, shares no code with pincite, and
looks for every run of text between two tags inside a <p> of <body> in that article's sentences.
"""

import re
import sys
from html.parser import HTMLParser
from pathlib import Path

import duckdb

NOT_PROSE = {"sub-article", "response", "tex-math", "mml:math", "ref-list", "object-id"}


class Prose(HTMLParser):
    CDATA_CONTENT_ELEMENTS = RCDATA_CONTENT_ELEMENTS = ()

    def __init__(self) -> None:
        super().__init__()
        self.open: list[str] = []
        self.runs: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        self.open.pop()

    def handle_data(self, data: str) -> None:
        if "body" in self.open and "p" in self.open and NOT_PROSE.isdisjoint(self.open):
            self.runs.append(letters(data))


def letters(text: str) -> str:
    return re.sub("[^A-Za-z]", "", text)


found = total = 0
with duckdb.connect(Path(sys.argv[1], "pincite.duckdb"), read_only=True) as store:
    texts = store.execute(
        "SELECT source, string_agg(text, '' ORDER BY position) "
        "FROM articles JOIN sentences USING (article_id) GROUP BY source "
        "UNION ALL SELECT source, '' FROM skipped"
    ).fetchall()
for source, text in texts:
    prose, stored = Prose(), letters(text)
    prose.feed(Path(source).read_text(encoding="utf-8", errors="replace"))
    total += sum(map(len, prose.runs))
    found += sum(len(run) for run in prose.runs if run in stored)
print(f"{found / total:.3%} of {total:,} letters in {len(texts):,} articles")
