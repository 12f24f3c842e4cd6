"""Evidence Inference 2.0 (DeYoung et al. 2020): spans of trial reports that doctors marked as evidence."""

import re
from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate
from pathlib import Path

import polars as pl
from rapidfuzz import fuzz

from pincite.tables import table

QUESTIONS = pl.Schema(
    {
        "article_id": pl.String(),
        "question": pl.Int64(),
        **dict.fromkeys(("abstract_sentence_ids", "sentence_ids"), pl.List(pl.String)),
    }
)

# In letters and digits: a shorter span, such as "p < 0.05", could be anywhere.
_SHORTEST_SPAN = 25
# The doctors read another rendering of the XML, so a span can differ a little from the text.
_LEAST_SIMILARITY = 90
_NOT_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")


def _letters(text: str) -> str:
    return _NOT_ALPHANUMERIC.sub("", text.lower())


def load_questions(folder: Path, sentences: pl.DataFrame) -> pl.DataFrame:
    """The questions with one accepted span in the abstract and another in the body's prose.

    The file's `In Abstract` column is empty, so spans are found by their text.
    """
    annotations = pl.read_csv(folder / "v2_annotations.csv", infer_schema=False).filter(
        pl.col("Valid Label") == "True",
        pl.col("Valid Reasoning") == "True",
        pl.col("Annotations").is_not_null(),
    )
    spans: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for pmcid, question, span in annotations.select("PMCID", "PromptID", "Annotations").iter_rows():
        if len(letters := _letters(span)) >= _SHORTEST_SPAN:
            spans[f"PMC{pmcid}"][int(question)].add(letters)
    rows = []
    for (article_id,), article in sentences.sort("article_id", "position").group_by(
        "article_id", maintain_order=True
    ):
        abstract, body = (_Part(article.filter(part=part)) for part in ("abstract", "body"))
        for question, marked in sorted(spans[article_id].items()):
            in_abstract: set[str] = set()
            in_body: set[str] = set()
            for span in marked:
                (abstract_score, above), (body_score, below) = abstract.locate(span), body.locate(span)
                # A span that both parts hold says nothing of where the doctor marked it.
                if abstract_score > body_score:
                    in_abstract.update(above)
                elif body_score > abstract_score:
                    in_body.update(below)
            if in_abstract and in_body:
                rows.append((article_id, question, sorted(in_abstract), sorted(in_body)))
    return table(rows, QUESTIONS)


def load_evidence_pairs(folder: Path, sentences: pl.DataFrame) -> pl.DataFrame:
    """Each abstract sentence with each body sentence that was marked for the same question."""
    return (
        load_questions(folder, sentences)
        .select("article_id", abstract_sentence_id="abstract_sentence_ids", sentence_id="sentence_ids")
        .explode("abstract_sentence_id")
        .explode("sentence_id")
        .unique(maintain_order=True)
    )


class _Part:
    """The letters and digits of an abstract or a body, run together."""

    def __init__(self, sentences: pl.DataFrame) -> None:
        self.ids = sentences["sentence_id"].to_list()
        texts = [_letters(text) for text in sentences["text"]]
        self.text = "".join(texts)
        self.starts = list(accumulate(map(len, texts), initial=0))

    def locate(self, span: str) -> tuple[float, list[str]]:
        """How well the span matches, and the sentences that hold half of it or of which it holds half."""
        if (start := self.text.find(span)) >= 0:
            score, stop = 100.0, start + len(span)
        elif match := fuzz.partial_ratio_alignment(span, self.text, score_cutoff=_LEAST_SIMILARITY):
            score, start, stop = match.score, match.dest_start, match.dest_end
        else:
            return 0, []
        found = []
        for at in range(bisect_right(self.starts, start) - 1, bisect_right(self.starts, stop - 1)):
            first, last = self.starts[at : at + 2]
            if 2 * (min(stop, last) - max(start, first)) >= min(stop - start, last - first):
                found.append(self.ids[at])
        return score, found
