"""From blocks of text to the table of analysed sentences."""

from __future__ import annotations

import io
import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import polars as pl

from pincite.analyse.boundaries import split_sentences
from pincite.analyse.pipeline import load_pipeline, parse_sentences
from pincite.analyse.syntax import coarse_pos, noun_chunks
from pincite.analyse.words import split_words
from pincite.tables import SENTENCES

if TYPE_CHECKING:
    from spacy.language import Language

__all__ = ["analyse_blocks", "analyse_texts", "load_pipeline", "split_block"]

Row = dict[str, Any]


def analyse_blocks(blocks: pl.DataFrame, nlp: Language) -> pl.DataFrame:
    """Split, tag and parse. Each article goes through alone, so its result does not depend on the others."""
    frames = [
        _analyse([row for block in article.iter_rows(named=True) for row in split_block(block)], nlp)
        for _, article in blocks.group_by("article_id", maintain_order=True)
    ]
    return pl.concat([SENTENCES.to_frame(), *frames], rechunk=True)


def analyse_texts(texts: Sequence[str], nlp: Language, article_id: str = "text") -> pl.DataFrame:
    """Tag and parse texts that are sentences already: exactly one row each."""
    block = {
        "article_id": article_id,
        "paragraph": 0,
        "part": "body",
        "section": None,
        "heading": "",
        "subheading": "",
        "linkable": True,
        "markers": [],
    }
    return _analyse([{**block, "text": text} for text in texts], nlp)


def split_block(block: Row) -> Iterator[Row]:
    """A row of BLOCKS as its sentences, each with its own markers. A table row stays whole."""
    text = block["text"]
    if block["part"] == "table":
        yield from [block] if text.strip() else []
        return
    waiting = sorted(block["markers"], key=lambda marker: marker["start"], reverse=True)
    spans = split_sentences(text, [(marker["start"], marker["stop"]) for marker in waiting])
    for start, stop in spans:
        markers = []
        while waiting and (waiting[-1]["start"] < stop or stop == spans[-1][1]):
            marker = waiting.pop()
            markers.append(
                marker | {end: min(max(marker[end], start), stop) - start for end in ("start", "stop")}
            )
        yield block | {"text": text[start:stop], "markers": markers}


def _analyse(rows: list[Row], nlp: Language) -> pl.DataFrame:
    for position, row in enumerate(rows):
        words, starts = split_words(row["text"])
        row |= {"sentence_id": f"{row['article_id']}:{position}", "position": position}
        row |= {"words": words, "starts": starts}
        if row["part"] == "table":
            row |= dict.fromkeys(("tags", "pos", "deps"), [""] * len(words))
            row |= {"heads": list(range(len(words))), "chunks": []}
    prose = [row for row in rows if row["part"] != "table"]
    parses = parse_sentences([(row["words"], row["starts"]) for row in prose], nlp)
    for row, (tags, pos, heads, deps) in zip(prose, parses, strict=True):
        pos = pos if all(pos) else coarse_pos(tags, deps)
        chunks = [{"start": start, "stop": stop} for start, stop in noun_chunks(pos, heads, deps)]
        row |= {"tags": tags, "pos": pos, "heads": heads, "deps": deps, "chunks": chunks}
    # Polars reads nested lists from JSON several times faster than from Python objects.
    return pl.read_json(io.StringIO(json.dumps(rows, ensure_ascii=False)), schema=SENTENCES)
