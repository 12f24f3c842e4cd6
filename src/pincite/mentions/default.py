"""The default extractor: P(a mention ends at this word) × P(it starts at that one)."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import polars as pl

from pincite.mentions.candidates import Lexicon, end_features, list_spans, start_features
from pincite.mentions.cores import find_cores
from pincite.mentions.phrases import group_phrases
from pincite.mentions.weights import Weights, read_model, weigh, write_model


@dataclass(frozen=True)
class MentionModel:
    lexicon: Lexicon
    bias: float
    ends: Weights
    starts: Weights

    @classmethod
    def load(cls, folder: Path) -> Self:
        lexicon, *weights = read_model(folder, "lexicon", "bias", "ends", "starts")
        return cls(Lexicon(**lexicon), *weights)

    def save(self, folder: Path) -> None:
        write_model(folder, **asdict(self))

    def find(self, cores: pl.DataFrame, threshold: float) -> pl.DataFrame:
        """The mentions among the words of `read_cores`; of two that overlap, the more probable.

        Gives `row`, `start`, `stop`, `probability`, and the indices `begin` and `end` into `cores`.
        """
        ends = 1 / (1 + (-self.bias - weigh(end_features(cores, self.lexicon), self.ends)).exp())
        spans = list_spans(cores, (ends >= threshold).arg_true())
        odds = pl.col("odds")
        spans = (
            spans.with_columns(odds=weigh(start_features(cores, spans), self.starts).exp())
            .with_columns(probability=(ends.gather(spans["end"]) * odds / odds.sum().over("end")).round(6))
            .filter(pl.col("probability") >= threshold)
        )
        return _without_overlaps(
            spans.select(
                "probability",
                "begin",
                "end",
                row=cores["row"].gather(spans["end"]),
                start=cores["start"].gather(spans["begin"]),
                stop=cores["stop"].gather(spans["end"]),
            )
        )


def read_cores(words: pl.DataFrame, sentences: pl.DataFrame, lexicon: Lexicon) -> pl.DataFrame:
    return find_cores(group_phrases(words, sentences, lexicon.short_forms))


def _without_overlaps(spans: pl.DataFrame) -> pl.DataFrame:
    spans = spans.sort("row", -pl.col("probability"), "start", -pl.col("stop"))
    taken: dict[int, list[tuple[int, int]]] = {}
    keep = []
    for row, start, stop in spans.select("row", "start", "stop").iter_rows():
        others = taken.setdefault(row, [])
        keep.append(all(stop <= begin or end <= start for begin, end in others))
        if keep[-1]:
            others.append((start, stop))
    return spans.filter(pl.Series(keep, dtype=pl.Boolean)).sort("row", "start")
