"""Everything that the ranker knows of a citation and each sentence of the cited article."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pincite.linkage.citability import prior_signals, standardised
from pincite.linkage.cited import Candidates, CitedArticle, fragments_of, pairs_of
from pincite.linkage.lexicon import Lexicon
from pincite.linkage.neural import neural_models
from pincite.linkage.settings import LinkageSettings
from pincite.linkage.terms import content_words, terms_of
from pincite.linkage.vector_cache import VectorCache

# Added to a query's total rarity, so that a query of two words is not wholly covered by chance.
_SLACK = 10


@dataclass(frozen=True)
class Signals:
    # A value for each sentence. These rank.
    sentences: dict[str, np.ndarray]
    # Comparable from one article to another, unlike most of the above. These give the confidence.
    # Those of the article as a whole are single numbers.
    strengths: dict[str, np.ndarray | float]


@dataclass(frozen=True)
class Prepared:
    """All that no citation changes."""

    article: CitedArticle
    priors: dict[str, np.ndarray]


class SignalSource:
    """Computes the signals of a preset."""

    def __init__(
        self, lexicon: Lexicon, settings: LinkageSettings, cache: Path | None = None, threads: int = 1
    ) -> None:
        self._lexicon, self._settings = lexicon, settings
        if settings.preset == "best":
            self._embedder, self._reranker = neural_models(settings, threads)
            self._cache = VectorCache(self._embedder, cache)

    def prepare(self, candidates: Candidates) -> Prepared:
        article = CitedArticle(candidates, self._lexicon)
        return Prepared(article, prior_signals(article))

    def signals(self, query: str, prepared: Prepared, section: str | None = None) -> Signals:
        """`section` is the one that the citation points to, if it names one."""
        article = prepared.article
        signals = _word_signals(query, article)
        signals.sentences.update(prepared.priors)
        if article.candidates.layout == "parsed":
            named = [bool(section) and each == section for each in article.candidates.sections]
            signals.sentences["in_named_section"] = np.array(named, dtype=float)
        if self._settings.preset == "best":
            self._add_neural(signals, query, article)
        return signals

    def _add_neural(self, signals: Signals, query: str, article: CitedArticle) -> None:
        """A cascade: words choose the sentences to embed, and embeddings those for the cross-encoder."""
        promise = _promise(signals.sentences)
        embedded = best_rows(promise, max(self._settings.embedded, self._settings.shortlist))
        [own] = self._embedder([query])
        others = self._cache.embeddings(article.candidates.texts, embedded.tolist())
        cosines = own.sentence_cosines(others)
        # Squared, so that a near synonym counts for much more than a merely related word.
        nearest = np.maximum(own.word_cosines(others), 0) ** 2
        local, overall = _word_rarities(query, article, len(nearest))
        matches = np.einsum("w,ws->s", np.sqrt(local * overall), nearest)
        shares = overall / (overall.sum() + _SLACK)

        second = standardised(promise[embedded]) + standardised(cosines) + 1.5 * standardised(matches)
        read = embedded[best_rows(second, self._settings.shortlist)]
        logits = self._reranker(query, [article.candidates.texts[row] for row in read])

        def spread(values: np.ndarray, rows: np.ndarray = embedded) -> np.ndarray:
            """A sentence that a model did not see gets the lowest value of those that it did."""
            everywhere = np.full(article.size, values.min())
            everywhere[rows] = values
            return everywhere

        signals.sentences.update(
            embedded=np.isin(np.arange(article.size), embedded),
            embedding=spread(cosines),
            word_vectors=spread(np.log(matches + 1e-3)),
            word_vectors_rank=_by_rank(spread(matches)),
            cross_encoder=spread(np.maximum(logits - np.quantile(logits, 0.25), 0), read),
            cross_encoder_rank=_by_rank(spread(logits, read)),
        )
        signals.strengths.update(
            embedding=spread(cosines),
            word_vectors=spread(np.einsum("w,ws->s", shares, nearest)),
            article_word_vectors=np.sum(shares * nearest.max(axis=1)),
            cross_encoder=spread(logits, read),
        )


def _promise(known: dict[str, np.ndarray]) -> np.ndarray:
    """A fixed formula, so that what is embedded depends on no fit, and not on the sentences' order."""
    words = known["bm25"] + known["fragments"]
    wording = 0.7 * (standardised(known["abstract_like"]) + known["central"]) + known["we"]
    return (
        words + wording + 2 * sum(known.get(n, 0) for n in ("this_paper", "in_abstract", "in_named_section"))
    )


def best_rows(values: np.ndarray, count: int) -> np.ndarray:
    """The highest first; of equal values, the earlier."""
    return np.argsort(-values, kind="stable")[:count]


def _by_rank(values: np.ndarray) -> np.ndarray:
    """Minus the logarithm of each value's rank. Equal values share the best of their ranks."""
    return -np.log1p(len(values) - np.searchsorted(np.sort(values), values, side="right"))


def _word_signals(query: str, article: CitedArticle) -> Signals:
    terms = terms_of(query)
    distinct = sorted(set(terms))
    asked = article.terms.indicator(distinct)
    bm25 = article.terms.postings @ asked
    weighted = article.terms.postings @ (asked * np.sqrt(article.rarity / article.local_rarity))
    total = article.lexicon.rarities(distinct).sum() + _SLACK
    shares = asked * article.rarity / total
    coverage = article.present @ shares
    pairs = np.log1p(article.pairs.scores(pairs_of(terms)))
    rarest = (article.present * (asked * article.local_rarity)).max(axis=1).toarray() if asked.any() else bm25
    numbers = [term for term in distinct if term[0].isdigit() and len(term) > 1]
    signals = {
        "bm25": standardised(weighted),
        "log_bm25": np.log1p(bm25),
        "bm25_rank": _by_rank(bm25),
        "coverage": coverage,
        "rarest_term": standardised(rarest),
        "pairs": pairs,
        "fragments": standardised(article.fragments.scores(fragments_of(terms))),
        "numbers": np.log1p(article.present @ article.terms.indicator(numbers)),
        "abbreviations": np.log1p(article.terms.scores(_other_forms(set(terms), article))),
    }
    if article.candidates.ordered:
        padded = np.pad(signals["bm25"], 5)
        signals["neighbours"] = (padded[4:-6] + padded[6:-4]) / 2
        signals["passage"] = np.convolve(padded, [0.1] * 5 + [0] + [0.1] * 5, "valid")
    uses = np.log1p(article.terms.index.document_frequencies)
    strengths: dict[str, np.ndarray | float] = {
        "coverage": coverage,
        "query_length": np.log(total),
        "article_coverage": shares.sum(),
        "topic_coverage": np.sum(shares * uses),
        "summary_coverage": shares[article.summary_counts > 0].sum(),
        "pair_coverage": article.pairs.indicator(pairs_of(terms)).sum() / (len(terms) + 2),
        # The query's rarest term that the article uses often: a name that the two share.
        "rarest_topic": (asked * article.rarity * np.minimum(uses, 2)).max(initial=0),
    }
    return Signals(signals, strengths)


def _other_forms(terms: set[str], article: CitedArticle) -> set[str]:
    """The long forms of the query's abbreviations and the reverse, as the article defines them."""
    forms = (short | long for short, long in article.abbreviations if short <= terms or long <= terms)
    return set().union(*forms) - terms


def _word_rarities(query: str, article: CitedArticle, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The rarity of the query's first `count` content words in the article and in the corpus, each once."""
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
