"""Embed each cited article once."""

import contextlib
import dataclasses
import hashlib
import json
import logging
import uuid
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pincite.errors import PinciteError
from pincite.linkage.embedding import ArticleVectors, Embedding
from pincite.linkage.neural import Embedder
from pincite.weights import load_arrays

log = logging.getLogger(__name__)

REMEMBERED_SENTENCES = 20_000  # about 130 MB
_ARRAYS = [field.name for field in dataclasses.fields(ArticleVectors)]


class VectorCache:
    """Recent sentences in memory, and with a `folder` whole articles on disk, keyed on text and model."""

    def __init__(self, embedder: Embedder, folder: Path | None) -> None:
        self.embedder = embedder
        self.folder = folder / embedder.key if folder else None
        self._recent: dict[str, Embedding] = {}

    def vectors(self, texts: Sequence[str]) -> ArticleVectors:
        if self.folder is None:
            return self._embed(texts)
        path = self.folder / f"{hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:32]}.npz"
        with contextlib.suppress(PinciteError):  # absent, or damaged
            return ArticleVectors(**load_arrays(path, *_ARRAYS))
        vectors = self._embed(texts)
        partial = path.with_name(f"{uuid.uuid4().hex}.partial.npz")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            np.savez(partial, **{name: getattr(vectors, name) for name in _ARRAYS})
            partial.replace(path)
        except OSError as error:
            log.warning("Cannot cache embeddings in %s (%s)", self.folder, error.strerror)
        return vectors

    def _embed(self, texts: Sequence[str]) -> ArticleVectors:
        if len(self._recent) > REMEMBERED_SENTENCES:
            self._recent.clear()
        if new := [text for text in dict.fromkeys(texts) if text not in self._recent]:
            self._recent.update(zip(new, self.embedder(new), strict=True))
        return ArticleVectors.of([self._recent[text] for text in texts])
