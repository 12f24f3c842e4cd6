"""Link citations to the sentences of an article, with the models loaded once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from pincite.errors import PinciteError
from pincite.linkage.cited import Candidates
from pincite.linkage.lexicon import Lexicon
from pincite.linkage.model import Ranker, logistic
from pincite.linkage.query import Query, query_from_text
from pincite.linkage.quoted_numbers import missing_numbers
from pincite.linkage.results import Link, Linked, Support
from pincite.linkage.scope import find_scope
from pincite.linkage.settings import LinkageSettings
from pincite.linkage.signals import SignalSource, best_rows
from pincite.locations import SHIPPED_MODELS
from pincite.tables import SENTENCES
from pincite.text.numbers import NumberIndex, possible_numbers

# A long book has about this many.
MAX_SENTENCES = 30_000
MAX_CITATION_CHARACTERS = 20_000
REMEMBERED_ARTICLES = 64
_OPTIONAL: dict[str, Any] = {"part": None, "section": None, "linkable": True, "markers": []}


class Linker:
    """Remembers the articles it saw last, so that further citations of them are quick.

    With a `cache` folder, embeddings outlive the process. It is not safe to share between threads.
    """

    def __init__(
        self,
        settings: LinkageSettings | None = None,
        models: Path = SHIPPED_MODELS,
        cache: Path | None = None,
        threads: int = 1,
    ) -> None:
        self.settings = settings or LinkageSettings()
        self._ranker = Ranker.load(models / "ranker", self.settings.preset)
        lexicon = Lexicon.load(models / "ranker" / "lexicon.npz")
        self._source = SignalSource(lexicon, self.settings, cache, threads)
        self._article = lru_cache(REMEMBERED_ARTICLES)(self._source.prepare)
        self._bare = lru_cache(REMEMBERED_ARTICLES)(Candidates.from_texts)

    def score(self, citation: str, sentences: Sequence[str], ordered: bool = True) -> list[float]:
        """A score for each sentence, higher is better. The highest is the log-odds of the confidence.

        Unless `ordered`, no score depends on the order of the sentences.
        """
        if isinstance(sentences, str):
            raise PinciteError("`sentences` must be a list of sentences, not one string")
        _check_size(citation, len(sentences))
        if len(sentences) == 0:
            return []
        texts = tuple(sentences if ordered else sorted(set(sentences)))
        scores = self._scores(query_from_text(citation), self._bare(texts, ordered))
        if ordered:
            return scores.tolist()
        by_text = dict(zip(texts, scores.tolist(), strict=True))
        return [by_text[text] for text in sentences]

    def link(
        self,
        citation: str,
        sentences: pl.DataFrame,
        title: str = "",
        top: int | None = None,
        author: str = "",
    ) -> Linked:
        """The best of one article's SENTENCES, in order. Only `sentence_id` and `text` are required.

        If the citation holds several markers, the first `author`'s surname picks out this article's.
        """
        _check_size(citation, len(sentences))
        [linked] = self.link_queries([(query_from_text(citation, author), None)], sentences, title, top)
        return linked

    def link_queries(
        self,
        queries: Iterable[tuple[Query, str | None]],
        sentences: pl.DataFrame,
        title: str = "",
        top: int | None = None,
    ) -> Iterator[Linked]:
        """Link many citations of one article. Each comes with the citing sentence's section, if known."""
        if top is not None and top < 1:
            raise PinciteError(f"top must be at least 1, not {top}")
        article = _Sentences(sentences, title)
        for query, section in queries:
            yield self._link(query, section, article, top or self.settings.top)

    def _link(self, query: Query, section: str | None, article: "_Sentences", top: int) -> Linked:
        scope, scope_section = find_scope(query, article.candidates.title, section)
        if not article.rows:
            return Linked(query.text, scope, scope_section, "none", 0.0, (), (), ())
        scores = self._scores(query, article.candidates, scope_section)
        order = best_rows(scores, top)
        rows = [article.rows[index] for index in order]
        # Under the ranker's softmax, a sentence is exp(score - best) times as likely to be meant as the best.
        confidences = logistic(scores.max()) * np.exp(scores[order] - scores.max())
        links = tuple(
            Link(
                row["sentence_id"],
                row["text"],
                row["part"],
                row["section"],
                rank,
                float(score),
                float(chance),
            )
            for rank, (row, score, chance) in enumerate(zip(rows, scores[order], confidences, strict=True), 1)
        )
        support = self._support(links[0].confidence) if scope == "sentence" else "general"
        onward = {reference for marker in rows[0]["markers"] or () for reference in marker["references"]}
        # A methods section gives its authors' own settings, whoever it cites for the method.
        attributes_numbers = scope == "sentence" and section != "methods" and article.has_body
        return Linked(
            query.text,
            scope,
            scope_section,
            support,
            links[0].confidence,
            tuple(sorted(onward)) if support in ("matched", "weak") else (),
            missing_numbers(query, lambda: article.numbers) if attributes_numbers else (),
            links,
        )

    def _scores(self, query: Query, candidates: Candidates, section: str | None = None) -> np.ndarray:
        signals = self._source.signals(query.text, self._article(candidates), section)
        scores = self._ranker.scores(signals, candidates.layout)
        # Shifted so that scores can be compared from one citation or article to another.
        return np.round(scores - scores.max() + self._ranker.log_odds(signals, scores), 6)

    def _support(self, confidence: float) -> Support:
        if confidence >= self.settings.matched_above:
            return "matched"
        return "weak" if confidence >= self.settings.weak_above else "none"


class _Sentences:
    """One article's sentences: the linkable ones to rank, and all of them to look for numbers in."""

    def __init__(self, sentences: pl.DataFrame, title: str) -> None:
        absent = {name: value for name, value in _OPTIONAL.items() if name not in sentences.columns}
        self._all = sentences.with_columns(
            pl.lit(value, SENTENCES[name]).alias(name) for name, value in absent.items()
        ).select("sentence_id", "text", *_OPTIONAL)
        linkable = self._all.filter("linkable")
        self.rows = linkable.to_dicts()
        self.candidates = Candidates.from_sentences(linkable, title)
        self.has_body = any(part != "abstract" for part in self.candidates.parts)

    @cached_property
    def numbers(self) -> NumberIndex:
        texts = [(self.candidates.title, None), *self._all.select("text", "markers").iter_rows()]
        return NumberIndex(possible_numbers(text, markers or ()) for text, markers in texts)


def _check_size(citation: str, sentences: int) -> None:
    if len(citation) > MAX_CITATION_CHARACTERS:
        raise PinciteError(
            f"the citation has {len(citation):,} characters; the limit is {MAX_CITATION_CHARACTERS:,}"
        )
    if sentences > MAX_SENTENCES:
        raise PinciteError(f"the article has {sentences:,} sentences; the limit is {MAX_SENTENCES:,}")
