"""Everything that the ranker knows of a citation and each sentence of the cited article."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pincite.linkage.citability import standardised
from pincite.linkage.cited import Candidates, CitedArticle, fragments_of, pairs_of
from pincite.linkage.lexicon import Lexicon
from pincite.linkage.neural import Embedder, Reranker, neural_models
from pincite.linkage.settings import LinkageSettings
from pincite.linkage.terms import content_words, terms_of
from pincite.linkage.vector_cache import VectorCache

FEEDBACK_SENTENCES = 5


@dataclass(frozen=True)
class Signals:
    # A value for each sentence. These rank.
    sentences: dict[str, np.ndarray]
    # Comparable from one article to another, unlike most of the above. These give the confidence.
    # Those of the article as a whole are single numbers.
    strengths: dict[str, np.ndarray | float]


def word_signals(query: str, article: CitedArticle) -> Signals:
    """The signals that need no neural model."""
    terms = terms_of(query)
    distinct = sorted(set(terms))
    asked = article.terms.indicator(distinct)
    bm25 = article.terms.postings @ asked
    weighted = article.terms.postings @ (asked * np.sqrt(article.rarity / article.local_rarity))
    # The constant keeps a query of two words from being wholly covered by chance.
    total = article.lexicon.rarities(distinct).sum() + 10
    coverage = article.present @ (asked * article.rarity) / total
    pairs = np.log1p(article.pairs.scores(pairs_of(terms)))
    best = np.argsort(-weighted, kind="stable")[:FEEDBACK_SENTENCES]
    feedback = article.unit_vectors[best].T @ (weighted[best] > 0)
    rarest = (article.present * (asked * article.local_rarity)).tocsr()
    signals = {
        "bm25": standardised(weighted),
        "log_bm25": np.log1p(bm25),
        "bm25_rank": -np.log1p(article.size - np.searchsorted(np.sort(bm25), bm25, side="right")),
        "coverage": coverage,
        "rarest_term": standardised(rarest.max(axis=1).toarray() if rarest.shape[1] else bm25),
        "pairs": pairs,
        "fragments": standardised(article.fragments.scores(fragments_of(terms))),
        "numbers": np.log1p(article.present @ article.terms.indicator(_numbers(distinct))),
        "abbreviations": np.log1p(article.terms.scores(_other_forms(set(terms), article))),
        "feedback": standardised(
            article.unit_vectors @ feedback - (np.isin(np.arange(article.size), best) & (weighted > 0))
        ),
    }
    if article.candidates.ordered:
        padded = np.pad(signals["bm25"], 5)
        signals["neighbours"] = (padded[4:-6] + padded[6:-4]) / 2
        signals["passage"] = np.convolve(padded, [0.1] * 5 + [0] + [0.1] * 5, "valid")
    uses = article.terms.index.document_frequencies
    summary = {term for row in article.summary for term in article.sentence_terms[row]}
    title = terms_of(article.candidates.title)
    weights = asked * article.rarity
    strengths: dict[str, np.ndarray | float] = {
        "coverage": coverage,
        "pairs": pairs,
        "query_length": np.log(total),
        "article_length": np.log(article.size),
        "article_coverage": weights.sum() / total,
        "topic_coverage": weights @ np.log1p(uses) / total,
        "rarest_topic": (weights * np.minimum(np.log1p(uses), 2)).max(initial=0),
        "missing_rare": np.log1p(
            np.maximum(
                article.lexicon.rarities([t for t in distinct if t not in article.terms.index.vocabulary])
                - 5,
                0,
            ).sum()
        ),
        "summary_coverage": weights @ article.terms.indicator(summary | set(title)) / total,
        "pair_coverage": article.pairs.indicator(pairs_of(terms)).sum() / (len(terms) + 2),
        "cites": np.array(article.candidates.cites, dtype=float),
    }
    return Signals(article.priors | signals, strengths)


def _numbers(terms: list[str]) -> list[str]:
    return [term for term in terms if term[0].isdigit() and len(term) > 1]


def _other_forms(terms: set[str], article: CitedArticle) -> set[str]:
    """The long forms of the query's abbreviations and the reverse, as the article defines them."""
    forms = (short | long for short, long in article.abbreviations if short <= terms or long <= terms)
    return set().union(*forms) - terms


def neural_signals(
    query: str, article: CitedArticle, words: Signals, embedder: Embedder, reranker: Reranker, shortlist: int
) -> Signals:
    """The word signals, and those of the two neural models."""
    [embedding] = embedder([query])
    cosines = article.vectors.sentence_cosines(embedding)
    nearest = np.maximum(article.vectors.word_cosines(embedding), 0) ** 2
    local, overall = _word_weights(query, article, len(nearest))
    signals = words.sentences | {
        "embedding": standardised(cosines),
        "word_vectors": standardised(np.einsum("w,ws->s", np.sqrt(local * overall), nearest)),
    }
    # A fixed formula, so that the shortlist owes nothing to any label.
    promise = signals["bm25"] + signals["embedding"] + 1.5 * signals["word_vectors"]
    promise = promise + 0.5 * standardised(signals["abstract_like"])
    chosen = np.argsort(-promise, kind="stable")[:shortlist]
    read = reranker(query, [article.candidates.texts[row] for row in chosen])
    logits = np.full(article.size, read.min())
    logits[chosen] = read
    signals["cross_encoder"] = np.maximum(logits - np.quantile(read, 0.25), 0)
    signals["_ce"] = logits
    signals["_rank"] = np.argsort(np.argsort(-promise, kind="stable")).astype(float)
    total = overall.sum() + 10
    strengths = {
        "embedding": cosines,
        "word_vectors": np.einsum("w,ws->s", overall, nearest) / total,
        "cross_encoder": logits,
        "article_word_vectors": overall @ nearest.max(axis=1) / total,
        "summary_embedding": cosines[article.summary].mean(),
        "summary_word_vectors": overall @ nearest[:, article.summary].max(axis=1) / total,
        "mean_embedding": cosines.mean(),
        "top_embedding": np.sort(cosines)[-5:].mean(),
        "top_cross": np.sort(read)[-3:].mean(),
    }
    return Signals(signals, words.strengths | strengths)


def _word_weights(query: str, article: CitedArticle, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The rarity of the query's first `count` content words in the article, and in the corpus."""
    local, overall = np.zeros(count), np.zeros(count)
    vocabulary, seen = article.terms.index.vocabulary, set()
    for row, word in enumerate(content_words(query)[:count]):
        terms = terms_of(word[0])
        if terms and word[0].lower() not in seen:
            seen.add(word[0].lower())
            overall[row] = article.lexicon.rarities(terms).max()
            local[row] = max(
                article.local_rarity[vocabulary[term]] if term in vocabulary else np.log1p(article.size)
                for term in terms
            )
    return local, overall


class SignalSource:
    """Computes the signals of a preset."""

    def __init__(
        self, lexicon: Lexicon, settings: LinkageSettings, cache: Path | None = None, threads: int = 1
    ) -> None:
        self._lexicon, self._shortlist = lexicon, settings.shortlist
        self._models = neural_models(settings, threads) if settings.preset == "best" else None
        self._vectors = VectorCache(self._models[0], cache) if self._models else None

    def article(self, candidates: Candidates) -> CitedArticle:
        return CitedArticle(candidates, self._lexicon, self._vectors)

    def signals(self, query: str, article: CitedArticle, section: str | None = None) -> Signals:
        """`section` is the one that the citation points to, if it names one."""
        signals = word_signals(query, article)
        if article.candidates.layout == "parsed":
            named = [bool(section) and each == section for each in article.candidates.sections]
            signals.sentences["in_named_section"] = np.array(named, dtype=float)
        if self._models:
            return neural_signals(query, article, signals, *self._models, self._shortlist)
        return signals
