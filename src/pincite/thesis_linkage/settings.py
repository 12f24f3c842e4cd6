"""This stage's slice of the config."""

from typing import Literal, get_args

from pydantic import Field

from pincite.base_settings import StageSettings

Ranker = Literal["regression", "ibs", "vsm", "bm25", "dfr", "lmj", "lmd"]
RANKERS: tuple[Ranker, ...] = get_args(Ranker)
Query = Literal["citation", "noun_phrases", "method_mentions"]


class ThesisLinkageSettings(StageSettings):
    enabled: bool = Field(True, description="Fill thesis_links with Houngbo's rankings.")
    rankers: tuple[Ranker, ...] = Field(RANKERS, description="The regression and retrieval models to apply.")
    top: int = Field(5, ge=1, description="Sentences to keep for each citation and ranker.")
    query: Query = Field(
        "citation",
        description="What the retrieval models search for: citation, noun_phrases or method_mentions. "
        "A citation with no such phrase is used whole.",
    )
    candidates: Literal["all", "method"] = Field(
        "all", description="Rank all sentences, or only those whose thesis_role is method."
    )
