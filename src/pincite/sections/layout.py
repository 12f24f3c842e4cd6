"""Articles as arrays: their words, clauses, and the fragments that the cosine classifiers compare."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array

from pincite.sections.clauses import clause_starts
from pincite.sections.configuration import Filters
from pincite.sections.filters import filter_vocabulary
from pincite.tables import SECTIONS

Ints = NDArray[np.int64]

# The first four are the classifiers of those names; bottom-up starts from sentences.
FRAGMENTS = ("clause", "clause_triplet", "sentence_triplet", "section_blob", "sentence")
NO_SECTION = -1
# Every clause meets every fragment, so a longer "abstract" is not compared with its body.
MAX_ABSTRACT_SENTENCES = 200
SECTION_NUMBERS = {name: number for number, name in enumerate(SECTIONS)} | {
    "results_discussion": SECTIONS.index("results")
}
COLUMNS = [
    *("article_id", "sentence_id", "position", "part", "section", "linkable"),
    *("text", "words", "starts", "tags", "heads", "deps"),
]


@dataclass(frozen=True)
class Layout:
    """One article. Words and clauses run through the abstract, then the body, a section at a time."""

    abstract: list[dict[str, Any]]  # rows of SENTENCES
    abstract_starts: list[list[int]]  # the first word of each clause of each of those
    sections: Ints  # the body's, as indices into SECTIONS, in order of first appearance
    words: Ints  # indices into the corpus's vocabulary
    word_clauses: Ints
    clause_sentences: Ints
    # The clauses (columns) in each distinct run (rows). The abstract's clauses come first, a run each.
    runs: csr_array
    # The run of each body fragment of each kind. A short sentence is a clause and a triplet too.
    fragments: Ints
    # Among the fragments, the first of each kind (rows) in each section (columns).
    bounds: Ints

    @property
    def abstract_size(self) -> int:
        """The number of clauses to classify."""
        return sum(map(len, self.abstract_starts))

    @property
    def abstract_sentences(self) -> Ints:
        """For each abstract clause, its sentence's index in `abstract`."""
        return self.clause_sentences[: self.abstract_size]

    @property
    def gold(self) -> Ints:
        """The section that each abstract clause's heading names, or NO_SECTION."""
        numbers = [SECTION_NUMBERS.get(sentence["section"], NO_SECTION) for sentence in self.abstract]
        return np.array(numbers, dtype=np.int64)[self.abstract_sentences]


@dataclass(frozen=True)
class Corpus:
    vocabulary: list[tuple[str, str]]  # (token, tag)
    articles: list[Layout]
    _filtered: dict[Filters, Ints] = field(default_factory=dict, init=False, repr=False)

    def filtered(self, filters: Filters) -> Ints:
        """`filter_vocabulary`, worked out once."""
        if filters not in self._filtered:
            self._filtered[filters] = filter_vocabulary(self.vocabulary, filters)
        return self._filtered[filters]

    @cached_property
    def word_classes(self) -> NDArray[np.str_]:
        """The first two letters of each word's tag: NN for every noun, JJ for every adjective."""
        return np.array([tag for _, tag in self.vocabulary], dtype="U2")


def lay_out(sentences: pl.DataFrame) -> Corpus:
    """Arrange the articles that have an abstract, in the order of the frame."""
    in_abstract = pl.col("part") == "abstract"
    in_section = (pl.col("part") == "body") & pl.col("section").is_in(list(SECTION_NUMBERS))
    prose = (
        sentences.select(COLUMNS)
        .filter(pl.col("linkable"), pl.col("words").list.len() > 0, in_abstract | in_section)
        .filter(in_abstract.any().over("article_id"))
    )
    numbers: dict[tuple[str, str], int] = defaultdict(count().__next__)
    articles = [
        _lay_out_article(article.sort("position").iter_rows(named=True), numbers)
        for article in prose.partition_by("article_id")
    ]
    return Corpus(list(numbers), articles)


def _lay_out_article(rows: Iterable[dict[str, Any]], numbers: dict[tuple[str, str], int]) -> Layout:
    abstract: list[dict[str, Any]] = []
    body: dict[int, list[dict[str, Any]]] = defaultdict(list)
    for row in rows:
        (abstract if row["part"] == "abstract" else body[SECTION_NUMBERS[row["section"]]]).append(row)
    if len(abstract) > MAX_ABSTRACT_SENTENCES:
        body.clear()

    words: list[int] = []
    starts, first_words = [], []
    for row in abstract + [row for section in body.values() for row in section]:
        starts.append(clause_starts(row["words"], row["heads"], row["deps"]))
        first_words += [len(words) + start for start in starts[-1]]
        words += map(numbers.__getitem__, zip(row["words"], row["tags"], strict=True))

    clause_counts = np.array([len(sentence) for sentence in starts])
    section_sizes = np.array([len(section) for section in body.values()], dtype=np.int64)
    runs, fragments, bounds = _fragments(clause_counts, len(abstract), section_sizes)
    return Layout(
        abstract=abstract,
        abstract_starts=starts[: len(abstract)],
        sections=np.array(list(body), dtype=np.int64),
        words=np.array(words, dtype=np.int64),
        word_clauses=np.repeat(np.arange(len(first_words)), np.diff([*first_words, len(words)])),
        clause_sentences=np.repeat(np.arange(len(starts)), clause_counts),
        runs=runs,
        fragments=fragments,
        bounds=bounds,
    )


def _fragments(
    clause_counts: Ints, abstract_length: int, section_sizes: Ints
) -> tuple[csr_array, Ints, Ints]:
    """Every fragment is a run of clauses. A triplet looks ahead, as in Figures 3.3 and 3.4."""
    first_clause = np.cumsum([0, *clause_counts])
    first_sentence = np.cumsum([abstract_length, *section_sizes])
    size = first_clause[abstract_length]
    clauses = np.arange(size, first_clause[-1])
    sentences = np.arange(abstract_length, len(clause_counts))
    sentence_ends = np.repeat(first_clause[1:], clause_counts)[size:]
    section_ends = np.repeat(first_sentence[1:], section_sizes)
    section_starts = first_clause[first_sentence[:-1]]
    runs = {
        "clause": (clauses, clauses + 1),
        "clause_triplet": (clauses, np.minimum(clauses + 3, sentence_ends)),
        "sentence_triplet": (first_clause[sentences], first_clause[np.minimum(sentences + 3, section_ends)]),
        "section_blob": (section_starts, first_clause[first_sentence[1:]]),
        "sentence": (first_clause[sentences], first_clause[sentences + 1]),
    }
    firsts, ends = zip(*(runs[kind] for kind in FRAGMENTS), strict=True)
    offsets = np.cumsum([0, *map(len, firsts)])
    bounds = np.array([np.searchsorted(first, section_starts) for first in firsts]) + offsets[:-1, None]

    width = first_clause[-1] + 1
    keys = np.concatenate([np.arange(size), *firsts]) * width + np.concatenate([np.arange(size) + 1, *ends])
    distinct, rows = np.unique(keys, return_inverse=True)
    first, end = np.divmod(distinct, width)
    lengths = end - first
    pointers = np.cumsum([0, *lengths])
    columns = np.arange(pointers[-1]) + np.repeat(first - pointers[:-1], lengths)
    parts = (np.ones(len(columns)), columns.astype(np.int32), pointers.astype(np.int32))
    return csr_array(parts, shape=(len(first), first_clause[-1])), rows[size:], bounds
