"""Load a spaCy pipeline, and run it over words that are already split."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from itertools import accumulate, pairwise, starmap
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from threadpoolctl import ThreadpoolController

from pincite.analyse.settings import AnalyseSettings
from pincite.errors import PinciteError
from pincite.locations import SHIPPED_MODELS

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# A sentence's words and their offsets.
Words = tuple[list[str], list[int]]

# Bounds on what the parser sees at once, and so on memory.
_LONGEST_PARSE = 1000
_BATCH_WORDS = 2500
_UNUSED = ("ner", "lemmatizer", "senter", "textcat", "textcat_multilabel", "entity_ruler", "entity_linker")


class Parse(NamedTuple):
    tags: list[str]
    pos: list[str]  # empty strings if the pipeline assigns none
    heads: list[int]
    deps: list[str]


@contextmanager
def _torch_hidden() -> Iterator[None]:
    """thinc imports torch whenever it can, which takes seconds. Only transformer pipelines need it."""
    sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules["torch"]


def load_pipeline(settings: AnalyseSettings, models: Path = SHIPPED_MODELS) -> Language:
    """pincite's own tagger and parser, or the pipeline that the settings name."""
    name = settings.spacy_model or models / "language"
    with nullcontext() if settings.spacy_model or "torch" in sys.modules else _torch_hidden():
        import spacy
        from thinc.api import use_ops

        try:
            # NumPy's BLAS multiplies these small matrices faster than thinc's BLIS.
            with use_ops("numpy", use_blis=False):
                nlp = spacy.load(name, exclude=_UNUSED)
        except (OSError, ValueError, ImportError, AttributeError) as error:
            raise PinciteError(f"cannot load the spaCy pipeline {name}: {error}") from error
    assigned = {each for pipe in nlp.pipe_names for each in nlp.get_pipe_meta(pipe).assigns}
    if not {"token.tag", "token.dep"} <= assigned:
        raise PinciteError(f"the spaCy pipeline {name} needs both a tagger and a dependency parser")
    return nlp


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


def parse_sentences(sentences: Sequence[Words], nlp: Language) -> list[Parse]:
    """One parse for each sentence."""
    arrays: list[np.ndarray] = [np.empty((0, 4), np.uint64)]
    # One thread, so that the order of additions does not depend on the machine's cores.
    with _thread_pools().limit(limits=1, user_api="blas"):
        for batch in _batches(sentences, nlp):
            docs = nlp.pipe(batch, batch_size=len(batch))
            arrays += [doc.to_array(["TAG", "POS", "DEP", "HEAD"]) for doc in docs]
    columns = np.concatenate(arrays).T
    names = {key: nlp.vocab.strings[key] for key in np.unique(columns[:3]).tolist()}
    tags, pos, deps = ([names[key] for key in column] for column in columns[:3].tolist())
    steps = columns[3].astype(np.int64).tolist()
    spans = pairwise(accumulate((len(words) for words, _ in sentences), initial=0))
    return [
        Parse(tags[span], pos[span], [at + step for at, step in enumerate(steps[span])], deps[span])
        for span in starmap(slice, spans)
    ]


def _documents(words: list[str], starts: list[int], nlp: Language) -> Iterator[Doc]:
    from spacy.tokens import Doc

    spaces = [
        at + len(word) < after for word, at, after in zip(words, starts, [*starts[1:], 0], strict=False)
    ]
    for at in range(0, len(words), _LONGEST_PARSE):
        doc = Doc(nlp.vocab, words[at : at + _LONGEST_PARSE], spaces[at : at + _LONGEST_PARSE])
        # spaCy's 1 and -1: the parser may start a sentence at the first word and nowhere else.
        opens: np.ndarray = np.full((len(doc), 1), -1)
        opens[0] = 1
        yield doc.from_array(["SENT_START"], opens.astype(np.uint64))  # type: ignore[arg-type]


def _batches(sentences: Sequence[Words], nlp: Language) -> Iterator[list[Doc]]:
    batch, size = [], 0
    for doc in (each for sentence in sentences for each in _documents(*sentence, nlp)):
        batch.append(doc)
        if (size := size + len(doc)) >= _BATCH_WORDS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
