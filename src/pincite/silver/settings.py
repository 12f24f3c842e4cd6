"""This stage's slice of the config."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, field_validator

from pincite.base_settings import StageSettings

Role = Literal["background", "method", "result", "conclusion"]
Cue = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class SilverSettings(StageSettings):
    cues: dict[Role, list[Cue]] = Field(
        default={
            "method": ["This method", "These methods"],
            "result": ["This result", "These results"],
            "conclusion": ["This conclusion", "These conclusions"],
        },
        description="A sentence that opens with one of these gives its role to the sentence before it.",
    )

    @field_validator("cues")
    @classmethod
    def _each_cue_once(cls, cues: dict[Role, list[str]]) -> dict[Role, list[str]]:
        listed = [" ".join(cue.lower().split()) for of_role in cues.values() for cue in of_role]
        if repeated := sorted({cue for cue in listed if listed.count(cue) > 1}):
            raise ValueError(f"the cue {repeated[0]!r} is listed twice")
        return cues
