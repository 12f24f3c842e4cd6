"""What the default classifier knows of an abstract's sentence: its wording, and its likeness to the body.

Nothing here reads an abstract's headings or its paragraphs, and only `positions` reads its order.
"""

from collections.abc import Sequence

import numpy as np
import polars as pl

from pincite.sections.configuration import WEIGHTINGS, FeatureSet, Filters
from pincite.sections.cosine import best_by_section, cosines, first_best
from pincite.sections.layout import FRAGMENTS, Corpus, Layout
from pincite.sections.terms import Stream, word_streams
from pincite.tables import SECTIONS, SENTENCES, table
from pincite.text.ngrams import Ngrams, find_ngrams, folded, merge_ngrams
from pincite.weights import Floats

# Content words find the topic; bigrams with their stop words find reused phrasing.
_VIEWS: tuple[tuple[Filters, FeatureSet], ...] = (
    (Filters.parse("lower_case+punctuation+symbol+stop_word+stem+drop_tags"), "words"),
    (Filters.parse("lower_case+stem+drop_tags"), "bigrams"),
)
_WEIGHTINGS = (WEIGHTINGS["binary"], WEIGHTINGS["tf_icf"])
_KINDS = [FRAGMENTS.index(kind) for kind in ("sentence", "sentence_triplet", "section_blob")]
_PARSES = pl.Schema({name: SENTENCES[name] for name in ("words", "tags", "heads", "deps")})


def wording(articles: Sequence[Layout]) -> Ngrams:
    """A row an abstract sentence: n-grams of words and of tags, and the main verb with what hangs on it."""
    rows = [[row[name] for name in _PARSES] for article in articles for row in article.abstract]
    parses = table(rows, _PARSES).with_columns(folded("words"))
    padded = parses.select(pl.concat_list(pl.lit("<s>"), name).alias(name) for name in ("words", "tags"))
    main = pl.Series([_main_clause(*row) for row in parses.iter_rows()], dtype=pl.List(pl.String))
    return merge_ngrams(
        [
            find_ngrams(padded["words"], (1, 2), "words"),
            find_ngrams(padded["tags"], (1, 2), "tags"),
            find_ngrams(main, (1,), "main"),
        ]
    )


def _main_clause(words: list[str], tags: list[str], heads: list[int], deps: list[str]) -> list[str]:
    found = []
    for word, head in enumerate(heads):
        if word == head:
            found += [words[word], words[word][:5], tags[word]]
        elif heads[head] == head:
            side = "<" if word < head else ">"
            found += [f"{deps[word]} {words[word]}", f"{deps[word]} {tags[word]}{side}{tags[head]}"]
            if deps[word].startswith(("nsubj", "aux")):
                found += [f"{words[word]} {tags[head]}", f"{words[word]} {words[head]}"]
    return found


def opinions(article: Layout, probabilities: Floats) -> Floats:
    """What the wording model makes of each sentence, and of the abstract as a whole."""
    size = len(article.abstract)
    whole = np.tile([*probabilities.mean(axis=0), np.log(size)], (size, 1))
    lengths = np.log([len(row["words"]) for row in article.abstract])
    return np.column_stack([probabilities, np.log(probabilities + 1e-3), lengths, whole])


def positions(size: int) -> Floats:
    """Where each of an abstract's sentences stands, counted from both ends."""
    before = np.arange(size)
    after = before[::-1]
    ends = [before == 0, before == 1, after == 0, after == 1]
    return np.column_stack([(before + 0.5) / size, np.log1p(before), np.log1p(after), *ends])


def body_likeness(corpus: Corpus) -> list[Floats | None]:
    """By article, a row an abstract sentence: its cosines with each section, and the body's shape.

    None unless the body is laid out as a research article. In a review, the few sections
    that have a known heading would draw every sentence.
    """
    views = [word_streams(corpus, filters, fixed_expressions=False) for filters, _ in _VIEWS]
    return [
        _likeness(article, streams) if _is_research(article) else None
        for article, *streams in zip(corpus.articles, *views, strict=True)
    ]


def _is_research(article: Layout) -> bool:
    return {SECTIONS[section] for section in article.sections} >= {"background", "methods", "results"}


def _likeness(article: Layout, streams: list[Stream]) -> Floats:
    size = len(article.abstract)
    scores = np.concatenate(
        [
            next(cosines([article], [stream], [feature_set], _WEIGHTINGS))[0]
            for stream, (_, feature_set) in zip(streams, _VIEWS, strict=True)
        ]
    )
    # A clause counts towards its sentence by its share of the words.
    words = np.bincount(article.word_clauses)[: article.abstract_size]
    shares = (article.abstract_sentences == np.arange(size)[:, None]) * words
    shares = shares / shares.sum(axis=1, keepdims=True)

    best = np.zeros((size, len(scores), len(_KINDS), len(SECTIONS)))
    by_clause = best_by_section(article, scores)[:, :, _KINDS]
    best[..., article.sections] = np.einsum("sc,vcfk->svfk", shares, by_clause)
    relative = best / np.maximum(best.max(axis=-1, keepdims=True), 1e-9)

    # Where in each section the closest sentence is: an introduction ends on the aim.
    places, lengths = np.zeros((size, len(SECTIONS))), np.zeros(len(SECTIONS))
    overall = np.einsum("sc,cf->sf", shares, scores.mean(axis=0))
    in_sections = np.split(overall, article.bounds[FRAGMENTS.index("sentence")], axis=1)[1:]
    for section, found in zip(article.sections, in_sections, strict=True):
        lengths[section] = found.shape[1]
        places[:, section] = (first_best(found) + 0.5) / found.shape[1]

    order = [SECTIONS[section] for section in article.sections]
    methods_last = "results" in order[: order.index("methods")]
    whole = [
        *(lengths > 0),
        *(lengths / lengths.sum()),
        methods_last,
        *relative[:, :, 0].mean(axis=0).ravel(),
    ]
    columns = [np.sqrt(best), relative, places, np.tile(whole, (size, 1))]
    # The last bits of a cosine depend on how the frame's words were numbered.
    return np.hstack([column.reshape(size, -1) for column in columns]).round(6)
