"""Houngbo's two files of labelled method mentions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from pincite.errors import PinciteError
from pincite.tables import table

BRACKETED_FILE = "methodsentwithkw2annotate.txt"
# methods_mention_wkw.txt is this file again, followed by some bracketed sentences with garbled words.
BIO_FILE = "methods_mention.txt"

SPANS = pl.Schema({"row": pl.UInt32, "start": pl.Int32, "stop": pl.Int32})

# Some lines have lost the line break after their label: "sorted<tab>B-methodby<tab>O".
_LABELLED_WORD = re.compile(r"(\S+)[ \t]+(B-method|I-method|O)")
_BRACKETED = re.compile(r"<([^<>]+)>")


@dataclass(frozen=True)
class LabelledMentions:
    texts: list[str]
    spans: pl.DataFrame  # SPANS, whose `row` is an index into `texts`


def read_bracketed(folder: Path) -> LabelledMentions:
    """The file repeats a sentence for each of its mentions; here each sentence has them all."""
    mentions: dict[str, set[tuple[int, int]]] = {}
    for line in _read(folder / BRACKETED_FILE).splitlines():
        line = " ".join(line.split())
        if match := _BRACKETED.search(line):
            text = line[: match.start()] + match[1] + line[match.end() :]
            mentions.setdefault(text, set()).add(_whole_words(text, match.start(), match.end() - 2))
    return _collect(mentions)


def read_bio(folder: Path) -> LabelledMentions:
    mentions: dict[str, set[tuple[int, int]]] = {}
    for block in re.split(r"\n\s*\n", _read(folder / BIO_FILE)):
        text, previous = "", "O"
        spans: list[tuple[int, int]] = []
        for word, label in _LABELLED_WORD.findall(block):
            start = spans.pop()[0] if label == "I-method" and previous != "O" else len(text)
            text += f"{word} "
            if label != "O":
                spans.append((start, len(text) - 1))
            previous = label
        if text:
            mentions.setdefault(text[:-1], set()).update(spans)
    return _collect(mentions)


def wording(text: pl.Expr) -> pl.Expr:
    """What copies of a sentence share, even with other citations or with no numbers and punctuation."""
    return text.str.replace_all("[^A-Za-z]+", "").str.head(50)


def without_sentences(sentences: pl.DataFrame, texts: Iterable[str]) -> pl.DataFrame:
    excluded = pl.select(wording(pl.lit(pl.Series(list(texts), dtype=pl.String)))).to_series()
    return sentences.filter(~wording(pl.col("text")).is_in(excluded.to_list()))


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        raise PinciteError(f"{path}: cannot read the labelled mentions ({error})") from error


def _whole_words(text: str, start: int, stop: int) -> tuple[int, int]:
    """Widen a bracket that cuts a word, as in "<genetic algorithm>s"."""
    inside = text[start:stop]
    start, stop = stop - len(inside.lstrip()), start + len(inside.rstrip())
    return text.rfind(" ", 0, start) + 1, f"{text} ".index(" ", stop)


def _collect(mentions: dict[str, set[tuple[int, int]]]) -> LabelledMentions:
    rows = ((row, *span) for row, spans in enumerate(mentions.values()) for span in sorted(spans))
    return LabelledMentions(list(mentions), table(rows, SPANS))
