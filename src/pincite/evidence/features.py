"""What makes a sentence of an article the evidence for a claim, which is a sentence of its abstract."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import polars as pl
import Stemmer
from numpy.typing import NDArray
from scipy.sparse import csr_array

from pincite.analyse.words import split_words
from pincite.text.abbreviations import find_abbreviations
from pincite.text.bm25 import (
    TermIndex,
    bm25_scores,
    bm25_weights,
    count_terms,
    inverse_document_frequencies,
)
from pincite.text.numbers import NumberIndex, find_numbers, possible_numbers
from pincite.text.stop_words import STOP_WORDS
from pincite.weights import Floats

_STEMMER = Stemmer.Stemmer("english")
_STATISTIC = r"\b[pP]\s?(?:-?value\w?\s?)?[<>=≤≥]|\bCI\b"
_COMPARISON = r"(?i)signific|differen|\bthan\b|compared|\bvs\b|versus|similar|comparable"
_NO_EFFECT = r"(?i)\b(?:no|not|neither|none|similar\w*|comparable|unchanged|insignificant|non-?significant)\b"
_POINTER = r"\b(?:Fig|Table)"
# The characters after a number in which its unit is looked for.
_UNIT_REACH = 12


class _Terms:
    """Stems of content words. An abbreviation brings the stems of its long form with it."""

    def __init__(self, abbreviations: dict[str, str]) -> None:
        self._known: dict[str, list[str]] = {}
        expansions = {
            short: self.of(split_words(f"{short} {long}")[0]) for short, long in abbreviations.items()
        }
        self._known |= expansions

    def of(self, words: Sequence[str]) -> list[str]:
        known = self._known
        for word in set(words).difference(known):
            lower = word.lower()
            is_term = lower not in STOP_WORDS and any(map(str.isalpha, lower))
            known[word] = [_STEMMER.stemWord(lower)] if is_term else []
        return [term for word in words for term in known[word]]


def describe_pairs(claims: pl.DataFrame, candidates: pl.DataFrame) -> dict[str, Floats]:
    """Named features, each claims by candidates. Both frames are of one article, in reading order."""
    shape = (len(claims), len(candidates))
    features = _wording(claims, candidates) | _numbers(claims, candidates) | _placing(claims, candidates)
    return {name: np.broadcast_to(values, shape).astype(float) for name, values in features.items()}


def index_numbers(sentences: pl.DataFrame) -> NumberIndex:
    return NumberIndex(map(possible_numbers, sentences["text"].to_list(), sentences["markers"].to_list()))


def _relative(scores: Floats) -> Floats:
    return scores / np.maximum(scores.max(axis=1, keepdims=True), 1e-9)


def _share(weights: Floats, present: csr_array) -> Floats:
    """The share of each row's weight that lies on the terms of each document."""
    return (present @ weights.T).T / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)


def _wording(claims: pl.DataFrame, candidates: pl.DataFrame) -> dict[str, Floats]:
    terms = _Terms(find_abbreviations("\n".join([*claims["text"], *candidates["text"]])))
    queries = [terms.of(words) for words in claims["words"].to_list()]
    documents = [terms.of(words) for words in candidates["words"].to_list()]
    index = TermIndex.of(documents)
    present = index.counts.sign()
    idf = inverse_document_frequencies(index)
    asked = count_terms(queries, index.vocabulary).sign().toarray()
    weights = asked * idf
    bm25 = bm25_scores(index, [sorted(set(query)) for query in queries])
    # The terms that set a claim apart from the rest of the abstract: mostly the outcome.
    own = weights / np.maximum(asked.sum(axis=0), 1)
    paragraphs = candidates["paragraph"].rle_id().to_numpy()
    members = csr_array((np.ones(len(paragraphs)), (paragraphs, np.arange(len(paragraphs)))))
    follows = np.diff(paragraphs, prepend=-1) == 0
    headings = {each: terms.of(split_words(each)[0]) for each in candidates["subheading"].unique()}
    in_heading = count_terms([headings[each] for each in candidates["subheading"]], index.vocabulary).sign()
    pairs = [{f"{a} {b}" for a, b in pairwise(query)} for query in queries]
    vocabulary = {pair: column for column, pair in enumerate(sorted(set().union(*pairs)))}
    has_pair = count_terms([[f"{a} {b}" for a, b in pairwise(each)] for each in documents], vocabulary).sign()
    asked_pairs = count_terms([list(each) for each in pairs], vocabulary).toarray()
    pair_weights = asked_pairs / np.sqrt(1 + has_pair.sum(axis=0))
    relative = _relative(bm25)
    return {
        "bm25": relative,
        "characters": _relative(_character_bm25(claims["text"], candidates["text"])),
        "claim_covered": _share(weights, present),
        "own_terms": _relative(_share(own, present)),
        "sentence_covered": (present @ weights.T).T / (present @ idf + 5),
        "word_pairs": _share(pair_weights, has_pair),
        "best_claim": bm25 / np.maximum(bm25.max(axis=0), 1e-9),
        "paragraph": _share(own, (members @ present).sign())[:, paragraphs],
        "previous": np.roll(relative, 1, axis=1) * follows,
        "next": np.roll(relative * follows, -1, axis=1),
        "subheading": _share(own, in_heading),
        "length": np.log1p(index.lengths),
    }


def _four_grams(texts: pl.Series) -> tuple[NDArray[np.uint64], NDArray[np.int64]]:
    """Every run of four characters as one integer, and the row that it is in."""
    lower = texts.str.to_lowercase().to_list()
    characters = np.frombuffer("".join(lower).encode("utf-32-le"), "<u4").astype(np.uint64)
    rows = np.repeat(np.arange(len(lower)), [len(text) for text in lower])
    grams = characters[:-3] << 48 ^ characters[1:-2] << 32 ^ characters[2:-1] << 16 ^ characters[3:]
    within = rows[:-3] == rows[3:]
    return grams[within], rows[3:][within]


def _character_bm25(claims: pl.Series, candidates: pl.Series) -> Floats:
    """BM25 over runs of characters, which match what stems miss: "post-operative", "P < 0.05", word order."""
    (asked, claim_rows), (grams, rows) = _four_grams(claims), _four_grams(candidates)
    known, asked_columns = np.unique(asked, return_inverse=True)
    columns = np.searchsorted(known, grams)
    kept = np.append(known, np.uint64(0))[columns] == grams
    kept &= columns < len(known)
    if not kept.any():
        return np.zeros((len(claims), len(candidates)))
    postings = (rows[kept], columns[kept])
    counts = csr_array((np.ones(kept.sum()), postings), shape=(len(candidates), len(known)))
    index = TermIndex({str(column): column for column in range(len(known))}, counts)
    # The index holds only the claims' runs, but a sentence is as long as all of its own.
    lengths = np.bincount(rows, minlength=len(candidates)) * kept.mean()
    weights = csr_array((bm25_weights(index, lengths=lengths), counts.indices, counts.indptr), counts.shape)
    queries = np.zeros((len(known), len(claims)))
    queries[asked_columns, claim_rows] = 1
    return (weights @ queries).T


def _numbers(claims: pl.DataFrame, candidates: pl.DataFrame) -> dict[str, Floats]:
    shared, units = np.zeros((2, len(claims), len(candidates)))
    stated = [find_numbers(*row) for row in claims.select("text", "markers").iter_rows()]
    texts = candidates["text"].to_list()
    index = index_numbers(candidates)
    for row, numbers in enumerate(stated):
        for number in numbers:
            found = list(index.matches(number))
            exact = sorted({at for other, at in found if other.value == number.value})
            columns = exact or sorted({at for _, at in found})
            # A number that is all over the article says little.
            weight = 1 / np.sqrt(len(columns) or 1)
            shared[row, columns] += weight
            if number.unit:
                following = [(at, texts[at][other.stop : other.stop + _UNIT_REACH]) for other, at in found]
                units[row, [at for at, text in following if number.unit in text.lower()]] += weight
    counts = np.array([[len(numbers)] for numbers in stated])
    return {"numbers": np.log1p(shared), "numbers_covered": shared / (counts + 1), "units": np.log1p(units)}


def _placing(claims: pl.DataFrame, candidates: pl.DataFrame) -> dict[str, Floats]:
    def has(frame: pl.DataFrame, pattern: str) -> Floats:
        return frame["text"].str.contains(pattern).to_numpy().astype(float)

    claimed = claims["section"].fill_null("other").to_numpy()[:, None]
    section = candidates["section"].fill_null("other").replace("results_discussion", "results").to_numpy()
    # Only a finding is backed by results and statistics. Other claims restate their own section.
    finding = ~np.isin(claimed, ("background", "methods"))
    return {
        "section": np.where(finding, "results", claimed) == section,
        "discussion": finding & np.isin(section, ("discussion", "conclusions")),
        "other_section": section == "other",
        "cites": finding & (candidates["markers"].list.len() > 0).to_numpy(),
        "statistic": finding * has(candidates, _STATISTIC),
        "comparison": finding * has(candidates, _COMPARISON),
        "pointer": finding * has(candidates, _POINTER),
        "no_effect": finding * (has(claims, _NO_EFFECT)[:, None] == has(candidates, _NO_EFFECT)),
    }
