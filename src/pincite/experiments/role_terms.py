"""The kinds of term that Houngbo's section 5.2 offers in place of n-grams."""

from collections.abc import Callable, Iterator
from typing import Any

import polars as pl
import Stemmer

from pincite.text.ngrams import Ngrams, find_ngrams, folded

Sentence = dict[str, Any]

# Table 5.1, with its "hs" read as "has".
STOP_WORDS = frozenset(
    "a an and are as at be by for from has he in is it its of on that the to was were will with".split()  # noqa: SIM905
)
CONTENT_POS = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})

_stems = Stemmer.Stemmer("porter").stemWords


def _content_words(sentence: Sentence) -> Iterator[str]:
    return (word for word, pos in zip(sentence["words"], sentence["pos"], strict=True) if pos in CONTENT_POS)


def _lexemes(sentence: Sentence) -> Iterator[str]:
    return (f"{stem}/{pos}" for stem, pos in zip(_stems(sentence["words"]), sentence["pos"], strict=True))


def _phrases(sentence: Sentence) -> Iterator[str]:
    """The words, with each noun phrase collapsed into one."""
    words, done = sentence["words"], 0
    for chunk in sentence["chunks"]:
        yield from words[done : chunk["start"]]
        yield " ".join(words[chunk["start"] : (done := chunk["stop"])])
    yield from words[done:]


def _triples(sentence: Sentence) -> Iterator[str]:
    words = sentence["words"]
    for word, head, relation in zip(words, sentence["heads"], sentence["deps"], strict=True):
        yield f"{words[head]} {relation} {word}"


def _terms(split: Callable[[Sentence], Any]) -> Callable[[pl.DataFrame], Ngrams]:
    def find(sentences: pl.DataFrame) -> Ngrams:
        rows = sentences.select(folded(), "pos", "heads", "deps", "chunks").iter_rows(named=True)
        return find_ngrams(pl.Series([list(split(row)) for row in rows], dtype=pl.List(pl.String)), (1,))

    return find


TERM_UNITS = {
    "words": _terms(lambda sentence: sentence["words"]),
    "words without stop words": _terms(
        lambda sentence: (w for w in sentence["words"] if w not in STOP_WORDS)
    ),
    "content words": _terms(_content_words),
    "stems": _terms(lambda sentence: _stems(sentence["words"])),
    "lexemes": _terms(_lexemes),
    "noun phrases": _terms(_phrases),
    "dependency triples": _terms(_triples),
}
