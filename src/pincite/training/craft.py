"""The CRAFT treebank: 97 biomedical articles as CoNLL-U, with an official split."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import conllu
from spacy.tokens import Doc
from spacy.vocab import Vocab

Split = Literal["train", "dev", "test"]


def read_craft(folder: Path, split: Split, vocab: Vocab) -> list[list[Doc]]:
    """The articles of a split, each as one annotated document a paragraph."""
    ids = (folder / f"craft-ids-{split}.txt").read_text(encoding="utf-8").split()
    return [[_document(each, vocab) for each in _paragraphs(folder / f"{id_}.conllu")] for id_ in ids]


def _paragraphs(path: Path) -> Iterator[list[conllu.TokenList]]:
    paragraph: list[conllu.TokenList] = []
    with path.open(encoding="utf-8") as file:
        for sentence in conllu.parse_incr(file):
            if paragraph and "newpar id" in sentence.metadata:
                yield paragraph
                paragraph = []
            paragraph.append(sentence)
    yield paragraph


def _document(paragraph: list[conllu.TokenList], vocab: Vocab) -> Doc:
    tokens: list[conllu.Token] = []
    heads: list[int] = []
    for sentence in paragraph:
        heads += [len(tokens) + (token["head"] or token["id"]) - 1 for token in sentence]
        tokens += sentence
    return Doc(
        vocab,
        words=[token["form"] for token in tokens],
        spaces=[(token["misc"] or {}).get("SpaceAfter") != "No" for token in tokens[:-1]] + [False],
        tags=[token["xpos"] for token in tokens],
        heads=heads,
        deps=[token["deprel"] if token["head"] else "ROOT" for token in tokens],
    )
