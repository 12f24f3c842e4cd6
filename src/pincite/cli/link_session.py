"""The ranker that `pincite link` was asked for, and its answers as flat rows."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

import numpy as np

from pincite import api
from pincite.cli.options import core_count
from pincite.config import anchored, load_settings
from pincite.errors import PinciteError
from pincite.linkage.neural import download_models
from pincite.linkage.settings import Preset
from pincite.linkage.terms import plain_text
from pincite.locations import SHIPPED_MODELS, cache_folder
from pincite.thesis_linkage.settings import RANKERS

Row = dict[str, Any]
# The columns of every output format. Those from `support` on describe the citation, not the sentence.
COLUMNS = (
    "citation", "article", "rank", "text", "score", "confidence", "sentence_id", "part", "section",
    "support", "scope", "scope_section", "onward_references", "missing_numbers", "query", "title", "problem",
)  # fmt: skip


class Session:
    def __init__(
        self,
        ranker: str | None,
        top: int | None,
        cores: str,
        config: Path | None,
        keep_embeddings: bool = True,
    ) -> None:
        if ranker not in (None, *get_args(Preset), *RANKERS):
            raise PinciteError(f"--ranker takes {', '.join([*get_args(Preset), *RANKERS])}; not `{ranker}`")
        changes = {"preset": ranker} if ranker in get_args(Preset) else {}
        self.settings = anchored(load_settings(config, {"linkage": changes}), Path.cwd())
        self.top = top or self.settings.linkage.top
        self.thesis_ranker = ranker if ranker in RANKERS else None
        self.models = self._gather_models(Path(self.settings.models))
        cache = cache_folder() / "embeddings" if keep_embeddings else None
        self.linker = api.Linker(self.settings.linkage, self.models, cache, _threads(cores))
        _show_progress()

    def _gather_models(self, own: Path) -> Path:
        """One folder with the user's models, and the shipped ones that they lack."""
        if not own.is_absolute():
            return SHIPPED_MODELS
        self._links = TemporaryDirectory()
        for name in "ranker", "regression", "lsa":
            Path(self._links.name, name).symlink_to((own if (own / name).is_dir() else SHIPPED_MODELS) / name)
        return Path(self._links.name)

    def prepare(self) -> None:
        """Fetch the models now, so that a failure is not blamed on a row."""
        if self.thesis_ranker is None:
            download_models(self.settings.linkage)

    def score(self, citation: str, sentences: Sequence[str], ordered: bool) -> list[float]:
        if self.thesis_ranker is None or not sentences:
            return self.linker.score(citation, sentences, ordered)
        from pincite.thesis_linkage.ranking import score_texts

        texts = [plain_text(sentence) for sentence in sentences]
        return score_texts(self.thesis_ranker, plain_text(citation), texts, self.models).tolist()

    def load(self, source: str) -> api.SplitArticle:
        return api.load_article(source, self.settings.acquire)

    def link(self, citation: str, source: str, split: api.SplitArticle | None = None) -> list[Row]:
        """A row for each of the best sentences."""
        if not citation.strip():
            raise PinciteError("the citation is empty")
        split = split or self.load(source)
        rows = self._by_thesis(citation, split) if self.thesis_ranker else self._by_default(citation, split)
        shared = dict.fromkeys(COLUMNS) | {
            "citation": citation,
            "article": source,
            "title": split.article.title,
        }
        return [shared | row | {"score": round(row["score"], 4)} for row in rows]

    def _by_default(self, citation: str, split: api.SplitArticle) -> list[Row]:
        linked = api.link(citation, split, top=self.top, linker=self.linker)
        checks = {name: getattr(linked, name) for name in ("support", "scope", "scope_section", "query")}
        checks["onward_references"] = [split.article.references[i].text for i in linked.onward_references]
        checks["missing_numbers"] = list(linked.missing_numbers)
        return [vars(link) | {"confidence": round(link.confidence, 4)} | checks for link in linked.links]

    def _by_thesis(self, citation: str, split: api.SplitArticle) -> list[Row]:
        sentences = split.sentences.filter("linkable")
        texts = [plain_text(*row) for row in sentences.select("text", "markers").iter_rows()]
        scores = self.score(citation, texts, ordered=True)
        described = sentences.select("sentence_id", "text", "part", "section")
        return [
            described.row(index, named=True) | {"rank": rank, "score": scores[index]}
            for rank, index in enumerate(
                np.argsort(np.negative(scores), kind="stable")[: self.top].tolist(), 1
            )
        ]


def _threads(cores: str) -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Past 16, threads mostly wait for the interpreter.
    return core_count(cores) or min(16, available)


def _show_progress() -> None:
    """Preparing the models takes a while the first time: say so on standard error."""
    logger = logging.getLogger("pincite.linkage")
    if not logger.handlers:
        logger.addHandler(logging.StreamHandler())
        logger.setLevel(logging.INFO)
        logger.propagate = False
