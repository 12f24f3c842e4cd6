"""This stage's slice of the config."""

from pydantic import Field

from pincite.base_settings import StageSettings

# The thesis's pattern has five keywords; its prose and its examples add "technique".
THESIS_KEYWORDS = ("method", "analysis", "algorithm", "approach", "model", "technique")


class MentionSettings(StageSettings):
    rule: bool = Field(default=True, description="Also find mentions by Houngbo's rule (extractor `rule`).")
    crf: bool = Field(default=True, description="Also find mentions by Houngbo's CRF (extractor `crf`).")
    keywords: tuple[str, ...] = Field(
        default=THESIS_KEYWORDS,
        description="The nouns that end a mention for the rule. Their plurals count too.",
    )
    threshold: float = Field(
        default=0.6,
        gt=0,
        lt=1,
        description="The probability from which the default extractor reports a mention. "
        "Higher is more precise and finds fewer.",
    )
