"""Houngbo's 22 cited papers, in which annotators rated every sentence against one citation."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from pincite.errors import PinciteError
from pincite.tables import ANNOTATED, CITATIONS, table

SEED = 0
# In the order of the thesis's result tables (not of its Appendix A), matched by their numbers of
# sentences and of relevant sentences. The data set's 23rd file is in none of those tables.
FILE_STEMS = (
    "1471-2091-10-18", "1471-2091-7-1", "1471-2091-9-9", "1471-2105-10-238", "1471-2105-10-434",
    "1471-2148-5-23", "1471-2148-8-196", "1471-2199-7-3", "1471-2199-9-63", "1472-6750-7-66",
    "1472-6807-9-30", "1471-2091-4-15", "1742-4682-3-41", "1746-4811-5-13", "1747-1028-1-19",
    "1759-8753-2-2", "1756-0500-3-146", "1471-2199-9-9", "471-2148-6-92", "gb-2003-4-10-r70",
    "gb-2004-5-9-r65", "gb-2006-7-12-r116",
)  # fmt: skip
# Three rows have a space for their last tab, and one has its rating twice.
_ROW = re.compile(r"(?P<citation>[^\t]+)\t(?P<sentence>[^\t]+)[\t ](?P<rating>[0-5])(?:\t(?P=rating))?")


@dataclass(frozen=True)
class RatedPaper:
    number: int
    name: str
    citation: str
    sentences: tuple[str, ...]
    # 0 for a sentence that is not cited, else the annotator's confidence from 1 to 5.
    ratings: tuple[int, ...]


def read_rated_paper(path: Path, number: int, seed: int = SEED) -> RatedPaper:
    """One file, shuffled: it lists its relevant sentences first, so its order gives the answer away."""
    rows = []
    for line_number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), start=1):
        if row := _ROW.fullmatch(line.rstrip()):
            rows.append((row["sentence"].strip(), int(row["rating"]), row["citation"].strip()))
        elif line.strip():
            raise PinciteError(f"{path}: line {line_number} is not a citation, a sentence and a rating")
    citations = {citation for _, _, citation in rows}
    if len(citations) != 1:
        raise PinciteError(f"{path}: expected one citation, found {len(citations)}")
    # Sorted first, so that no trace of the file's order survives in the shuffle.
    rows.sort()
    order = np.random.default_rng([seed, number]).permutation(len(rows))
    sentences, ratings, _ = zip(*(rows[row] for row in order), strict=True)
    return RatedPaper(number, path.stem, citations.pop(), sentences, ratings)


def read_rated_papers(folder: Path, seed: int = SEED) -> list[RatedPaper]:
    """The houngbo-linkage data set. No model but the thesis's own regression may be fitted or tuned on it."""
    return [
        read_rated_paper(folder / f"{stem}.txt", number, seed)
        for number, stem in enumerate(FILE_STEMS, start=1)
    ]


def rated_frames(papers: Sequence[RatedPaper]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The papers as CITATIONS, and as ANNOTATED with `paper` and `rating`. Nothing is analysed yet."""
    citations, candidates = [], []
    for paper in papers:
        cited = f"paper-{paper.number:02}"
        citations.append(
            {"citation_id": cited, "cited_article_id": cited, "text": paper.citation, "markers": []}
        )
        candidates += [
            {"sentence_id": f"{cited}:{position}", "article_id": cited, "position": position, "text": text}
            | {"linkable": True, "markers": [], "paper": paper.number, "rating": rating}
            for position, (text, rating) in enumerate(zip(paper.sentences, paper.ratings, strict=True))
        ]
    rated = pl.Schema({**ANNOTATED, "paper": pl.Int32(), "rating": pl.Int32()})
    return table(citations, CITATIONS), table(candidates, rated)
