"""Link a pasted sentence to an article of the store."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import polars as pl
from duckdb import DuckDBPyConnection

from pincite.errors import PinciteError
from pincite.linkage.results import Linked
from pincite.report.passages import Hit, Passage, passages
from pincite.report.rows import Row, fetch
from pincite.store.connection import open_stores, quoted
from pincite.tables import SENTENCES, table

MAX_CHARACTERS = 2000

_COLUMNS = (
    "sentence_id", "article_id", "position", "paragraph", "part", "section", "heading", "subheading",
    "linkable", "text", "markers",
)  # fmt: skip
_SCHEMA = pl.Schema({column: SENTENCES[column] for column in _COLUMNS})


class SentenceLinker(Protocol):
    def link(self, citation: str, sentences: pl.DataFrame, title: str, *, author: str) -> Linked: ...


@dataclass(frozen=True)
class Answer:
    article: Row
    check: Linked
    passages: list[Passage]
    onward: list[Row]


def preset_of_run(out: Path) -> str | None:
    with open_stores(out) as store:
        found = fetch(store, "SELECT value FROM provenance WHERE name = 'linkage.preset'")
    return json.loads(found[0].value) if found else None


def list_articles(store: DuckDBPyConnection) -> list[Row]:
    return fetch(store, "SELECT article_id, title, year FROM articles ORDER BY lower(title), article_id")


def link_sentence(
    store: DuckDBPyConnection, linker: SentenceLinker, sentence: str, article_id: str
) -> Answer:
    sentence = " ".join(sentence.split())
    if not sentence:
        raise PinciteError("Paste a sentence to link.")
    if len(sentence) > MAX_CHARACTERS:
        raise PinciteError(f"The sentence is longer than {MAX_CHARACTERS:,} characters.")
    of_article = f"WHERE article_id = {quoted(article_id)}"
    articles = article_id.isprintable() and fetch(store, f"FROM articles {of_article}")
    if not articles:
        raise PinciteError("Choose one of the articles in the list.")
    rows = fetch(store, f"SELECT {', '.join(_COLUMNS)} FROM sentences {of_article} ORDER BY position")
    if not any(row.linkable for row in rows):
        raise PinciteError("That article has no text that can be linked.")
    [article] = articles
    author = next(iter(article.authors or ()), "")
    linked = linker.link(sentence, table(map(tuple, rows), _SCHEMA), article.title or "", author=author)
    by_id = {row.sentence_id: row for row in rows}
    paragraphs = defaultdict(list)
    for row in rows:
        paragraphs[row.paragraph].append(row)
    hits = (
        Hit(link.rank, by_id[link.sentence_id].position, by_id[link.sentence_id].paragraph, link.confidence)
        for link in linked.links
    )
    bibliography = fetch(store, f"SELECT position, text FROM bibliography {of_article} ORDER BY position")
    onward = [entry for entry in bibliography if entry.position in linked.onward_references]
    return Answer(article, linked, passages(hits, paragraphs), onward)
