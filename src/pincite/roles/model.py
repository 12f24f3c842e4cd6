"""The default role model: linear models score the wording, then chains weigh it in context."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from pincite.chain import Chain
from pincite.roles import context
from pincite.roles.wording import wording_features, wording_ngrams
from pincite.tables import ROLES
from pincite.weights import Floats, LinearModel, softmax

MODEL = "roles"
# A shorter abstract cannot run from background to conclusion, and is read as any other paragraph.
MIN_ABSTRACT_SENTENCES = 3
BATCH_ARTICLES = 100
# The weight of a whole sentence read alone, against the same sentence read in its paragraph.
ALONE_WEIGHT = 0.6


def likeliest_roles(probabilities: Floats) -> NDArray[np.str_]:
    return np.array(ROLES)[probabilities.argmax(axis=1)]


@dataclass(frozen=True)
class RoleModel:
    wording: LinearModel
    sections: Chain
    prose: Chain
    # None if the training corpus had too few structured abstracts.
    abstract: Chain | None

    @classmethod
    def load(cls, folder: Path) -> Self:
        wording = LinearModel.load(folder / "wording.npz", "vocabulary")
        learnt_abstracts = any(name.startswith("abstract:") for name in wording.classes)
        abstract = Chain.load(folder / "abstract.npz") if learnt_abstracts else None
        return cls(wording, Chain.load(folder / "sections.npz"), Chain.load(folder / "prose.npz"), abstract)

    def save(self, folder: Path) -> None:
        self.wording.save(folder / "wording.npz", np.float16)
        self.sections.save(folder / "sections.npz")
        self.prose.save(folder / "prose.npz")
        if self.abstract:
            self.abstract.save(folder / "abstract.npz")

    def probabilities(self, sentences: pl.DataFrame, *, ordered: bool = True) -> Floats:
        """A row of probabilities, in the order of ROLES, for each row of SENTENCES."""
        part, linkable = pl.col("part"), pl.col("linkable")
        row, paragraph = pl.col("row"), pl.col("paragraph")
        abstract = (part == "abstract") & linkable & pl.lit(ordered and self.abstract is not None)
        whole = abstract & (abstract.sum().over("article_id") >= MIN_ABSTRACT_SENTENCES)
        columns = ("article_id", "position", "paragraph", "part", "section", "linkable", "text", "markers")
        frame = (
            sentences.select(*columns, "words")
            .with_row_index("row")
            .with_columns(
                paragraph=paragraph if ordered else row,
                kind=pl.when(whole).then(pl.lit("abstract")).when(part == "table").then(part),
                batch=pl.col("article_id").rank("dense") // BATCH_ARTICLES,
            )
            # The running text of a body is one excerpt; a caption or an acknowledgement is its own.
            .with_columns(
                excerpt=pl.when(whole | ((part == "body") & linkable & ordered)).then(-1).otherwise(paragraph)
            )
            .sort("article_id", "part", "excerpt", "position")
        )
        found = np.zeros((len(frame), len(ROLES)))
        readers = {"abstract": self._in_abstracts, "table": context.table_probabilities, None: self._in_prose}
        for (kind, _), rows in frame.group_by("kind", "batch"):
            found[rows["row"].to_numpy()] = readers[kind](rows)
        return found

    def predict(self, sentences: pl.DataFrame, *, ordered: bool = True) -> NDArray[np.str_]:
        return likeliest_roles(self.probabilities(sentences, ordered=ordered))

    def _margins(self, sentences: pl.DataFrame) -> Floats:
        vocabulary = self.wording.extras["vocabulary"]
        return self.wording.scores(wording_features(wording_ngrams(sentences), vocabulary))

    def _in_abstracts(self, sentences: pl.DataFrame) -> Floats:
        assert self.abstract
        first = context.starts(sentences, "article_id")
        features = context.abstract_features(sentences, self._margins(sentences), first)
        return self.abstract.probabilities(features, first, context.abstract_priors(sentences))

    def _in_prose(self, sentences: pl.DataFrame) -> Floats:
        margins = self._margins(sentences)
        text_first = context.starts(sentences, "article_id", "part", "excerpt")
        first = context.paragraph_starts(sentences, text_first)
        priors = context.prose_priors(sentences, margins, first, text_first, self.sections)
        in_context, alone = (
            np.log(self.prose.probabilities(context.prose_features(sentences, margins, each), each))
            for each in (first, np.ones_like(first))
        )
        # The chain learnt from clauses, and judges those best unaided. Whole sentences change role more
        # freely, and they are what the priors describe.
        share = context.sentence_share(sentences, text_first)
        trust = np.where(context.headed_sections(sentences).all(axis=1, keepdims=True), share, 1)
        return softmax(in_context + ALONE_WEIGHT * share * (alone - in_context) + trust * priors)
