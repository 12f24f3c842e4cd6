"""This stage's slice of the config."""

from typing import Literal

from pydantic import Field

from pincite.base_settings import StageSettings

Preset = Literal["best", "fast"]


class LinkageSettings(StageSettings):
    preset: Preset = Field(
        "best", description="best adds two neural models to the word matches; fast uses none."
    )
    top: int = Field(5, ge=1, description="Sentences kept for each citation.")
    embedding_model: str = Field(
        "sentence-transformers/all-MiniLM-L6-v2",
        description="A sentence-transformers model: its name on Hugging Face, or a folder. "
        "After changing a model, refit the ranker with `pincite train`.",
    )
    cross_encoder: str = Field(
        "cross-encoder/ms-marco-MiniLM-L6-v2",
        description="The model that reranks the shortlist: its name on Hugging Face, or a folder.",
    )
    embedded: int = Field(
        20, ge=2, description="Sentences embedded for each citation: those whose words promise most."
    )
    shortlist: int = Field(5, ge=2, description="Of those, how many the cross-encoder reads.")
    runtime: Literal["auto", "onnx", "torch"] = Field(
        "auto",
        description="onnx runs int8 copies of the models on the CPU; torch runs the originals through "
        "sentence-transformers; auto takes torch if there is a CUDA GPU, else onnx.",
    )
    matched_above: float = Field(0.4, ge=0, le=1, description="The least confidence of a `matched` citation.")
    weak_above: float = Field(
        0.15, ge=0, le=1, description="The least confidence of a `weak` one. Below it, support is `none`."
    )
