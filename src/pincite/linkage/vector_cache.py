"""Embed each sentence of a cited article at most once."""

import hashlib
import json
import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pincite.errors import PinciteError
from pincite.files import replacing
from pincite.linkage.embedding import Embedding
from pincite.linkage.neural import Embedder
from pincite.weights import load_arrays

log = logging.getLogger(__name__)

REMEMBERED_SENTENCES = 20_000  # about 150 MB


class VectorCache:
    """Recent sentences in memory, and with a `folder` a file for each article, keyed on text and model."""

    def __init__(self, embedder: Embedder, folder: Path | None) -> None:
        self._embedder = embedder
        self._folder = folder / embedder.key if folder else None
        self._recent: dict[str, Embedding] = {}

    def embeddings(self, article: Sequence[str], rows: Sequence[int]) -> list[Embedding]:
        """Of these rows of the article's sentences."""
        if len(self._recent) > REMEMBERED_SENTENCES:
            self._recent.clear()
        wanted = [article[row] for row in rows]
        if self._folder and self._unknown(wanted):
            path = self._folder / f"{hashlib.sha256(json.dumps(article).encode()).hexdigest()[:32]}.npz"
            self._recent |= _load(path, article)
            if self._embed(wanted):
                _save(path, {row: self._recent[t] for row, t in enumerate(article) if t in self._recent})
        else:
            self._embed(wanted)
        return [self._recent[text] for text in wanted]

    def _unknown(self, texts: Sequence[str]) -> list[str]:
        return [text for text in dict.fromkeys(texts) if text not in self._recent]

    def _embed(self, texts: Sequence[str]) -> bool:
        """Whether any was new."""
        if new := self._unknown(texts):
            self._recent.update(zip(new, self._embedder(new), strict=True))
        return bool(new)


def _load(path: Path, article: Sequence[str]) -> dict[str, Embedding]:
    try:
        arrays = load_arrays(path, "rows", "sentences", "words", "word_counts")
    except PinciteError:  # absent, or damaged
        return {}
    words = np.split(arrays["words"], np.cumsum(arrays["word_counts"])[:-1])
    embeddings = map(Embedding, arrays["sentences"], words)
    return {article[row]: each for row, each in zip(arrays["rows"], embeddings, strict=True)}


def _save(path: Path, embeddings: dict[int, Embedding]) -> None:
    try:
        with replacing(path) as temporary, temporary.open("wb") as file:
            np.savez(
                file,
                rows=list(embeddings),
                sentences=[each.sentence for each in embeddings.values()],
                words=np.concatenate([each.words for each in embeddings.values()]),
                word_counts=[len(each.words) for each in embeddings.values()],
            )
    except OSError as error:
        log.warning("Cannot cache embeddings in %s (%s)", path.parent, error.strerror)
