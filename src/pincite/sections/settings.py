"""This stage's slice of the config."""

from pydantic import Field, field_validator

from pincite.base_settings import StageSettings
from pincite.sections.configuration import Classifier, Configuration, FeatureSet, Filters, WeightingName


class SectionSettings(StageSettings):
    use_order: bool = Field(
        default=True, description="Let predicted_section use the order of an abstract's clauses."
    )
    cosine: bool = Field(
        default=True,
        description="Fill cosine_section with the configuration below, by default the thesis's best.",
    )
    classifier: Classifier = Field(
        default="clause_triplet",
        description="clause, clause_triplet, sentence_triplet, section_blob or bottom_up.",
    )
    weighting: WeightingName = Field(
        default="binary",
        description="binary, tf, icf or tf_icf. The last two divide by the count in the article.",
    )
    tf_exponent: float = Field(
        default=1.0, ge=0, le=2, description="The power to which tf and tf_icf raise each count."
    )
    feature_set: FeatureSet = Field(default="words", description="words, bigrams or hybrid.")
    filters: str = Field(
        default="ALL",
        description="none, POS_JUNK, ALL, or any of lower_case, punctuation, symbol, stop_word, stem "
        "and one of merge_tags and drop_tags, joined by +.",
    )
    fixed_expressions: bool = Field(
        default=False,
        description="Treat a noun pair that an article uses seven times, and its lone head, as one word.",
    )

    @field_validator("filters")
    @classmethod
    def _name_filters(cls, filters: str) -> str:
        return Filters.parse(filters).name

    @property
    def configuration(self) -> Configuration:
        filters = Filters.parse(self.filters)
        return Configuration(
            self.classifier,
            self.weighting,
            self.feature_set,
            filters,
            self.fixed_expressions,
            self.tf_exponent,
        )
