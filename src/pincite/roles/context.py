"""What the role model reads around a sentence: its neighbours, its place, and its section.

`margins` holds the wording models' scores, with a row for each row of the frame.
"""

import numpy as np
import polars as pl

from pincite.chain import Chain, Flags
from pincite.roles.wording import CITES
from pincite.tables import SECTIONS
from pincite.weights import Floats

# A section is judged from runs of at most this many sentences of one paragraph.
PASSAGE_SENTENCES = 6
# With fewer passages than this a text is an excerpt, and a passage's place in it says nothing.
WHOLE_BODY_PASSAGES = 8
# A text in which this share of the rows run on into the next is a list of clauses, not of sentences.
CLAUSE_SHARE = 0.2

UNFINISHED = ~pl.col("text").str.contains(r"[.?!][\W\d]*$")
# SciDT calls a finding a result whoever found it. Here, other people's findings are background.
OTHERS_WORK = (
    CITES.fill_null(False)
    | pl.col("text").str.contains(
        r"(?i)\b(?:previous|prior|earlier|recent|other) (?:stud|work|report|research)"
    )
) & ~pl.col("text").str.contains(r"(?i)\b(?:we|our|fig|figs|figure|table|(?:this|present|current) study)\b")

# How common each role is in each section, in the order of SECTIONS and ROLES. No data set labels whole
# bodies, so these are set by judgement. The second table is for sentences of OTHERS_WORK.
BODY_PRIORS = np.array(
    [
        [0.88, 0.05, 0.03, 0.04],
        [0.03, 0.94, 0.025, 0.005],
        [0.05, 0.17, 0.68, 0.10],
        [0.27, 0.06, 0.25, 0.42],
        [0.08, 0.03, 0.09, 0.80],
    ]
)
OTHERS_PRIORS = np.array(
    [
        [0.96, 0.02, 0.01, 0.01],
        [0.08, 0.90, 0.015, 0.005],
        [0.60, 0.18, 0.17, 0.05],
        [0.91, 0.02, 0.02, 0.05],
        [0.65, 0.03, 0.04, 0.28],
    ]
)
# For a figure or table that stands among the methods, and for any other.
CAPTION_PRIORS = np.array([[0.04, 0.70, 0.25, 0.01], [0.04, 0.36, 0.57, 0.03]])
TABLE_PRIORS = np.array([[0.05, 0.55, 0.39, 0.01], [0.05, 0.10, 0.84, 0.01]])
# An abstract's heading is nearly always right, though "Results" often covers the methods too.
ABSTRACT_PRIORS = np.array(
    [
        [0.994, 0.004, 0.001, 0.001],
        [0.001, 0.994, 0.004, 0.001],
        [0.001, 0.200, 0.798, 0.001],
        [0.010, 0.010, 0.030, 0.950],
        [0.001, 0.001, 0.004, 0.994],
    ]
)


def starts(frame: pl.DataFrame, *keys: str | pl.Expr) -> Flags:
    """True where a run of rows with equal keys begins."""
    return frame.select(pl.struct(keys).rle_id().is_first_distinct()).to_series().to_numpy(writable=True)


def paragraph_starts(sentences: pl.DataFrame, text_first: Flags) -> Flags:
    """Where the chain of roles starts afresh. Lines of one sentence each count as one paragraph."""
    first = starts(sentences, "paragraph") | text_first
    lone = first & np.roll(first, -1)
    return first & ~(lone & np.roll(lone, 1)) | text_first | starts(sentences, "section")


def _places(first: Flags) -> tuple[np.ndarray, np.ndarray]:
    """How many rows of its sequence come before each row, and how many after."""
    begins, sequence = np.flatnonzero(first), np.cumsum(first) - 1
    rows = np.arange(len(first))
    return rows - begins[sequence], np.append(begins[1:], len(first))[sequence] - rows - 1


def _means(values: Floats, first: Flags) -> Floats:
    begins = np.flatnonzero(first)
    return np.add.reduceat(values, begins) / np.diff(begins, append=len(first))[:, None]


def _neighbours(values: Floats, first: Flags) -> tuple[Floats, Floats]:
    """The row before and the row after; zeros at either end of a sequence."""
    return np.roll(values, 1, axis=0) * ~first[:, None], np.roll(values * ~first[:, None], -1, axis=0)


def _bands(relative: Floats, count: int) -> Floats:
    """Overlapping bands over the range 0 to 1, so that a linear model can follow a curve."""
    return np.maximum(0, 1 - np.abs((count - 1) * relative[:, None] - np.arange(count)))


def _place_features(first: Flags) -> Floats:
    """Nearness to either end, and relative position."""
    before, after = _places(first)
    bands = _bands((before + 0.5) / (before + after + 1), 7)
    return np.hstack([before[:, None] == np.arange(3), after[:, None] == np.arange(3), bands])


def abstract_features(sentences: pl.DataFrame, margins: Floats, first: Flags) -> Floats:
    words = pl.col("words").list.len() + 1
    middle = ((words.cum_sum() - words / 2) / words.sum()).over("article_id")
    length, relative = sentences.select((words / 25).log(), middle=middle).to_numpy().T
    own = np.column_stack([margins, length])
    whole = _means(own, first)[np.cumsum(first) - 1]
    return np.hstack([own, *_neighbours(own, first), whole, _place_features(first), _bands(relative, 9)])


def prose_features(sentences: pl.DataFrame, margins: Floats, first: Flags) -> Floats:
    """A clause that runs on into the next leans on it more than a full sentence does."""
    unfinished = sentences.select(UNFINISHED).to_numpy()
    continuing = _neighbours(unfinished, first)[0]
    before, after = _neighbours(margins, first)
    edges = np.column_stack(_places(first)) == 0
    joints = [unfinished, continuing, continuing * before, continuing * margins, unfinished * after]
    return np.hstack([margins, before, after, edges, *joints])


def headed_sections(sentences: pl.DataFrame) -> Flags:
    """The sections that each sentence's heading allows: all of them if it names none."""
    named = sentences["section"].fill_null("").to_numpy()[:, None]
    joint = (named == "results_discussion") & np.isin(SECTIONS, ["results", "discussion"])
    allowed = (named == np.array(SECTIONS, dtype=object)) | joint
    return allowed | ~allowed.any(axis=1, keepdims=True)


def passage_starts(paragraph_first: Flags) -> Flags:
    return _places(paragraph_first)[0] % PASSAGE_SENTENCES == 0


def passage_features(margins: Floats, passage_first: Flags, text_first: Flags) -> Floats:
    """A row for each passage. Whole bodies and excerpts get separate columns, and so separate weights."""
    first = text_first[passage_first]
    whole = (np.add(*_places(first)) + 1 >= WHOLE_BODY_PASSAGES)[:, None]
    root = np.sqrt(np.diff(np.flatnonzero(passage_first), append=len(margins)))[:, None]
    means = np.hstack([_means(margins, passage_first), np.ones_like(root)])
    wording = np.hstack([means, means * root])
    return np.hstack([wording * ~whole, wording * whole, _place_features(first) * whole])


def _float_priors(rows: pl.DataFrame, priors: Floats) -> Floats:
    return np.where(rows["section"].eq_missing("methods").to_numpy()[:, None], priors[0], priors[1])


def sentence_share(sentences: pl.DataFrame, text_first: Flags) -> Floats:
    """One for each row of a text made of sentences, falling to zero for a text made of clauses."""
    unfinished, lower = (
        sentences.select(UNFINISHED, lower=pl.col("text").str.contains(r"^\p{Ll}")).to_numpy().T
    )
    runs_on = _neighbours(unfinished[:, None], text_first)[0] * lower[:, None]
    share = _means(runs_on.astype(float), text_first)[np.cumsum(text_first) - 1]
    return np.maximum(0, 1 - share / CLAUSE_SHARE)


def prose_priors(
    sentences: pl.DataFrame, margins: Floats, paragraph_first: Flags, text_first: Flags, sections: Chain
) -> Floats:
    """Log priors of the roles, from the section that the heading names or else the wording suggests."""
    allowed, passage_first = headed_sections(sentences), passage_starts(paragraph_first)
    features = passage_features(margins, passage_first, text_first)
    barred = np.where(allowed[passage_first], 0.0, -np.inf)
    shares = sections.probabilities(features, text_first[passage_first], barred)[np.cumsum(passage_first) - 1]
    others, caption = sentences.select(OTHERS_WORK, pl.col("part") == "caption").to_numpy().T
    priors = np.einsum("rs,rsk->rk", shares, np.where(others[:, None, None], OTHERS_PRIORS, BODY_PRIORS))
    return np.log(np.where(caption[:, None], _float_priors(sentences, CAPTION_PRIORS), priors))


def abstract_priors(sentences: pl.DataFrame) -> Floats:
    """Log priors of the roles under each sentence's heading; zeros where there is none."""
    allowed = headed_sections(sentences)
    priors = np.log(np.einsum("rs,sk->rk", allowed, ABSTRACT_PRIORS))
    return priors * ~allowed.all(axis=1, keepdims=True)


def table_probabilities(rows: pl.DataFrame) -> Floats:
    """A table row has no wording to go by: it is a result, unless its table stands among the methods."""
    return _float_priors(rows, TABLE_PRIORS)
