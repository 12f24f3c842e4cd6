"""The whole config: one typed slice a stage."""

import os
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, get_args

import yaml
from pydantic import BaseModel, Field, ValidationError

from pincite.acquire.settings import AcquireSettings
from pincite.acquire.sources import absolute_sources
from pincite.analyse.settings import AnalyseSettings
from pincite.base_settings import StageSettings
from pincite.errors import PinciteError
from pincite.evidence.settings import EvidenceSettings
from pincite.features.settings import FeatureSettings
from pincite.linkage.settings import LinkageSettings
from pincite.locations import WORKFLOW
from pincite.mentions.settings import MentionSettings
from pincite.report.settings import ReportSettings
from pincite.resolve.settings import ResolveSettings
from pincite.roles.settings import RoleSettings
from pincite.sections.settings import SectionSettings
from pincite.silver.settings import SilverSettings
from pincite.thesis_linkage.settings import ThesisLinkageSettings

CONFIG_FILE = WORKFLOW / "config" / "config.yaml"
ModelName = Literal[
    "language", "thesis_roles", "roles", "mention_crf", "mentions", "sections", "evidence",
    "lsa", "regression", "ranker"
]  # fmt: skip
MODEL_NAMES: tuple[ModelName, ...] = get_args(ModelName)
CORPUS_MODELS: tuple[ModelName, ...] = ("thesis_roles", "roles", "mentions")
# Each is a file of rules/reproduce/.
Experiment = Literal["evidence", "language", "mentions", "ranker", "roles", "sections", "thesis_linkage"]
_EXPECTED = {
    **dict.fromkeys(["list_type", "tuple_type"], "expected a list in square brackets"),
    "model_type": "expected indented `key: value` lines, with a space after each colon",
}


class Settings(StageSettings):
    out: str = Field("results", description="The output folder.")
    models: str = Field(
        "shipped",
        description="`shipped`; `corpus`, to train the role and mention models on this run's articles first; "
        "or the `models` folder that `pincite train` wrote (a model missing there is the shipped one).",
    )
    retrain: list[ModelName] = Field([], description="Models to train on this run's articles, and then use.")
    training_articles: int = Field(
        3000,
        ge=1,
        description="The most articles to train on; of more, a fixed sample. Each takes 1.5 MB of memory.",
    )
    experiments: list[Experiment] = Field(
        list(get_args(Experiment)), min_length=1, description="What `pincite reproduce` runs and reports."
    )
    shard_size: int = Field(100, ge=1, description="The most files that one job parses and analyses.")
    batch_size: int = Field(200, ge=1, description="About how many citations one job links.")
    acquire: AcquireSettings = Field(AcquireSettings(), description="Which articles, and where from.")
    analyse: AnalyseSettings = Field(AnalyseSettings(), description="Sentences, tags and dependencies.")
    resolve: ResolveSettings = Field(ResolveSettings(), description="Matching references to articles.")
    silver: SilverSettings = Field(SilverSettings(), description="The silver corpus.")
    mentions: MentionSettings = Field(MentionSettings(), description="Method mentions.")
    roles: RoleSettings = Field(RoleSettings(), description="Rhetorical roles.")
    sections: SectionSettings = Field(SectionSettings(), description="The section of each abstract clause.")
    evidence: EvidenceSettings = Field(EvidenceSettings(), description="Evidence for abstract sentences.")
    features: FeatureSettings = Field(FeatureSettings(), description="Similarity features.")
    thesis_linkage: ThesisLinkageSettings = Field(ThesisLinkageSettings(), description="Houngbo's rankers.")
    linkage: LinkageSettings = Field(LinkageSettings(), description="The default ranker.")
    report: ReportSettings = Field(ReportSettings(), description="The report.")

    @property
    def trained_models(self) -> set[str]:
        return {*self.retrain, *(CORPUS_MODELS if self.models == "corpus" else ())}


def validate_settings(values: Mapping[str, Any], origin: str = "config") -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        problems = "; ".join(_describe(problem) for problem in error.errors())
        raise PinciteError(f"{origin}: {problems}") from error


def load_settings(path: Path | None = None, overrides: Mapping[str, Any] | None = None) -> Settings:
    """config/config.yaml, then the user's file, then the command line."""
    values: dict[str, Any] = {}
    for file in filter(None, [CONFIG_FILE, path]):
        values = _merged(values, _read(file))
        validate_settings(values, str(file))
    return validate_settings(_merged(values, overrides or {}), "the command line")


def anchored(settings: Settings, base: Path) -> Settings:
    """The same settings with absolute paths, for jobs that run in the output folder."""

    def located(name: str | None) -> str | None:
        folder = base / os.path.expanduser(name or "")  # noqa: PTH111 (pathlib's raises for an unknown user)
        return str(folder.resolve()) if name and folder.is_dir() else name

    models = settings.models if settings.models in ("shipped", "corpus") else located(settings.models)
    if models not in ("shipped", "corpus") and not any(
        Path(base, models or "", n).is_dir() for n in MODEL_NAMES
    ):
        raise PinciteError(f"models: `{settings.models}` is not `shipped`, `corpus` or a folder of models")
    changes = {
        "out": str((base / Path(settings.out).expanduser()).resolve()),
        "models": models,
        "acquire": {
            key: absolute_sources(getattr(settings.acquire, key), base) for key in ("sources", "cited")
        },
        "analyse": {"spacy_model": located(settings.analyse.spacy_model)},
        "linkage": {
            key: located(getattr(settings.linkage, key)) for key in ("embedding_model", "cross_encoder")
        },
    }
    return validate_settings(_merged(settings.model_dump(), changes))


class _Loader(yaml.SafeLoader):
    """PyYAML keeps the last of a repeated key, so a second `linkage:` would undo the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value]
        for index, (key, _) in enumerate(node.value):
            if key.value in keys[:index]:
                raise yaml.YAMLError(f"line {key.start_mark.line + 1} repeats the key `{key.value}`")
        return super().construct_mapping(node, deep)


def _read(path: Path) -> Mapping[str, Any]:
    try:
        values = yaml.load(path.read_bytes(), _Loader) or {}
    except OSError as error:
        raise PinciteError(f"{path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise PinciteError(f"{path}: not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(values, dict):
        raise PinciteError(f"{path}: expected `key: value` lines")
    return values


def _merged(values: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A stage's keys are replaced one by one; a stage with nothing under it changes nothing."""
    merged = dict(values)
    for key, change in changes.items():
        is_stage = isinstance(merged.get(key), dict) and isinstance(change, dict | None)
        merged[key] = {**merged[key], **(change or {})} if is_stage else change
    return merged


def _describe(problem: Mapping[str, Any]) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] != "extra_forbidden":
        expected = _EXPECTED.get(problem["type"], problem["msg"])
        return f"{key or 'the top level'}: {expected}, not {problem['input']!r}"
    parent: BaseModel = Settings()
    for name in problem["loc"][:-1]:
        parent = getattr(parent, name)
    last = str(problem["loc"][-1]).rpartition(".")[2]
    if owners := [f"`{name}:`" for name, stage in parent if last in getattr(type(stage), "model_fields", ())]:
        return f"unknown key `{key}` (`{last}:` goes on an indented line under {' or '.join(owners)})"
    close = get_close_matches(problem["loc"][-1], type(parent).model_fields, n=1)
    return f"unknown key `{key}`" + (f" (did you mean `{close[0]}`?)" if close else "")
