"""The five experimental variables of Bugorski (2014), chapter 3, and their values."""

from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple, Self, get_args

Classifier = Literal["clause", "clause_triplet", "sentence_triplet", "section_blob", "bottom_up"]
WeightingName = Literal["binary", "tf", "icf", "tf_icf"]
FeatureSet = Literal["words", "bigrams", "hybrid"]
Tags = Literal["keep_tags", "merge_tags", "drop_tags"]

CLASSIFIERS: tuple[Classifier, ...] = get_args(Classifier)
FEATURE_SETS: tuple[FeatureSet, ...] = get_args(FeatureSet)
TAGS: tuple[Tags, ...] = get_args(Tags)
SWITCHES = ("lower_case", "punctuation", "symbol", "stop_word", "stem")


class Weighting(NamedTuple):
    """A feature's count in the fragment, to the power `exponent`; if `inverse`, over its corpus count."""

    exponent: float
    inverse: bool


WEIGHTINGS: dict[WeightingName, Weighting] = {
    "binary": Weighting(0, False),
    "tf": Weighting(1, False),
    "icf": Weighting(0, True),
    "tf_icf": Weighting(1, True),
}

_NAMED = {
    "none": "",
    "POS_JUNK": "lower_case+punctuation+stop_word",
    "ALL": "lower_case+punctuation+symbol+stop_word+stem+merge_tags",
}


@dataclass(frozen=True)
class Filters:
    lower_case: bool = False
    punctuation: bool = False
    symbol: bool = False
    stop_word: bool = False
    stem: bool = False
    tags: Tags = "keep_tags"

    @classmethod
    def parse(cls, name: str) -> Self:
        """Read `none`, `POS_JUNK`, `ALL`, or filters joined by `+`, in any order."""
        parts = {part.strip() for part in _NAMED.get(name, name).split("+")} - {""}
        if unknown := parts - {*SWITCHES, *TAGS}:
            raise ValueError(
                f"unknown filter {min(unknown)!r}: give one of {', '.join(_NAMED)}, "
                f"or any of {', '.join(SWITCHES + TAGS[1:])} joined by +"
            )
        tags = [choice for choice in TAGS if choice in parts]
        if len(tags) > 1:
            raise ValueError(f"the filters {tags[0]} and {tags[1]} exclude each other")
        return cls(**{switch: switch in parts for switch in SWITCHES}, tags=tags[0] if tags else "keep_tags")

    @property
    def name(self) -> str:
        parts = [switch for switch in SWITCHES if getattr(self, switch)]
        joined = "+".join(parts if self.tags == "keep_tags" else [*parts, self.tags])
        return next((name for name, spelled in _NAMED.items() if spelled == joined), joined)


EVERY_FILTER = tuple(
    Filters(**dict(zip(SWITCHES, switches, strict=True)), tags=tags)
    for tags in TAGS
    for switches in product([False, True], repeat=len(SWITCHES))
)


class Configuration(NamedTuple):
    classifier: Classifier
    weighting: WeightingName
    feature_set: FeatureSet
    filters: Filters
    fixed_expressions: bool
    tf_exponent: float = 1  # the thesis's open question, and not one of its variables
