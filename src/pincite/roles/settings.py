"""This stage's slice of the config."""

from typing import Literal

from pydantic import Field

from pincite.base_settings import StageSettings

Classifier = Literal["naive_bayes", "svm"]
Selection = Literal[
    "chi_squared",
    "chi_squared_max",
    "mutual_information",
    "mutual_information_max",
    "information_gain",
    "gini",
]


class RoleSettings(StageSettings):
    use_headings: bool = Field(
        default=True,
        description="Let headings inform `role`. If false, the section is inferred from the text.",
    )
    thesis: bool = Field(default=True, description="Fill `thesis_role` with Houngbo's classifier.")
    thesis_classifier: Classifier = Field(default="svm", description="Which of the two: naive_bayes or svm.")
    thesis_selection: Selection = Field(
        default="chi_squared",
        description="In training, how it chooses n-grams: chi_squared, chi_squared_max, mutual_information, "
        "mutual_information_max, information_gain or gini.",
    )
    thesis_features: int = Field(default=2500, gt=0, description="In training, how many n-grams it keeps.")
    validation_confidence: float = Field(
        default=0.98,
        ge=0,
        lt=1,
        description="A silver sentence is validated if a second model is surer of it than this.",
    )
    min_silver: int = Field(
        default=50,
        ge=0,
        description="Training refuses a corpus that yields fewer silver sentences than this.",
    )
