"""Score words, sentences, tags and dependencies against CRAFT, from raw text.

An item is right only if its characters are, so a wrongly split word also costs its tag and its arcs.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc

from pincite.analyse.sentences import analyse_blocks
from pincite.tables import BLOCKS, table

LAYERS = ("words", "sentences", "tags", "unlabelled_attachment", "labelled_attachment")

# For each of LAYERS, the items of one paragraph, located by character offsets.
Items = dict[str, set[tuple[Any, ...]]]
# A word's start, stop, tag, head's start and relation.
_Word = tuple[int, int, str, int, str]


def _items(sentences: Iterable[tuple[int, int]], words: Sequence[_Word]) -> Items:
    arcs = {(start, stop, head, dep) for start, stop, _, head, dep in words if dep != "punct"}
    layers = (
        {word[:2] for word in words},
        set(sentences),
        {word[:3] for word in words},
        {arc[:3] for arc in arcs},
        arcs,
    )
    return dict(zip(LAYERS, layers, strict=True))


def document_items(doc: Doc) -> Items:
    words = [(t.idx, t.idx + len(t), t.tag_, t.head.idx, t.dep_) for t in doc if not t.is_space]
    return _items(((sentence.start_char, sentence.end_char) for sentence in doc.sents), words)


def predicted_items(paragraphs: Sequence[str], nlp: Language) -> list[Items]:
    """What a run makes of one article's paragraphs."""
    block = {"article_id": "craft", "part": "body", "markers": []}
    blocks = table(({**block, "paragraph": at, "text": text} for at, text in enumerate(paragraphs)), BLOCKS)
    sentences: list[list[tuple[int, int]]] = [[] for _ in paragraphs]
    words: list[list[_Word]] = [[] for _ in paragraphs]
    for row in analyse_blocks(blocks, nlp).iter_rows(named=True):
        at = row["paragraph"]
        offset = paragraphs[at].index(row["text"], sentences[at][-1][1] if sentences[at] else 0)
        sentences[at].append((offset, offset + len(row["text"])))
        starts = [offset + start for start in row["starts"]]
        words[at] += [
            (start, start + len(word), tag, starts[head], dep)
            for start, word, tag, head, dep in zip(
                starts, row["words"], row["tags"], row["heads"], row["deps"], strict=True
            )
        ]
    return list(map(_items, sentences, words))


def count_items(gold: Sequence[Doc], predicted: Sequence[Items]) -> NDArray[np.int64]:
    """For each layer of an article, twice its right items and all items: the two halves of F1."""
    counts = np.zeros((2, len(LAYERS)), np.int64)
    for wanted, found in zip(map(document_items, gold), predicted, strict=True):
        counts[0] += [2 * len(wanted[layer] & found[layer]) for layer in LAYERS]
        counts[1] += [len(wanted[layer]) + len(found[layer]) for layer in LAYERS]
    return counts


def count_articles(articles: Sequence[Sequence[Doc]], nlp: Language) -> NDArray[np.int64]:
    """`count_items` for each article."""
    return np.array(
        [count_items(gold, predicted_items([doc.text for doc in gold], nlp)) for gold in articles]
    )


def f1_scores(counts: NDArray[np.int64]) -> dict[str, float]:
    right, total = counts.sum(axis=0)
    return dict(zip(LAYERS, (right / total).tolist(), strict=True))
