"""Start Snakemake on the workflow."""

import hashlib
import re
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pincite.cli.options import core_count
from pincite.cli.progress import follow
from pincite.config import Settings, anchored, load_settings
from pincite.errors import PinciteError
from pincite.files import replacing
from pincite.locations import WORKFLOW, anchor_environment

_INSPECTING = re.compile(
    r"-[a-z]*n[a-z]*|--(dry-?run|lint|(rule|file|d3)?(graph|dag)|(detailed-)?summary|list.*|help|version|report)"
)


@dataclass(frozen=True)
class Execution:
    """Where and how Snakemake runs the jobs."""

    cores: str
    profile: str | None
    partition: str | None
    account: str | None
    extra: Sequence[str]

    def arguments(self) -> list[str]:
        slurm = {"slurm_partition": self.partition, "slurm_account": self.account}
        resources = [f"{name}={value!r}" for name, value in slurm.items() if value]
        if resources and not self.profile:
            raise PinciteError("--partition and --account need --profile slurm")
        arguments = (
            ["--local-cores" if self.profile == "slurm" else "--cores", self.cores]
            if core_count(self.cores)
            else []
        )
        if self.profile:
            folders = (Path(self.profile).absolute(), WORKFLOW / "profiles" / self.profile)
            found = next((folder for folder in folders if any(folder.glob("*.yaml"))), self.profile)
            arguments += ["--profile", str(found)]
        return [
            *arguments,
            *(["--default-resources", *resources] if resources else []),
            *self.extra,
        ]


def settings_for(config: Path | None, out: Path | None, changes: Mapping[str, Any]) -> Settings:
    settings = load_settings(config, {**changes, **({"out": str(out)} if out else {})})
    return anchored(settings, Path.cwd())


def launch(target: str, settings: Settings, execution: Execution) -> bool:
    """Build the target. Returns False if Snakemake was asked only to describe the work."""
    out, arguments = Path(settings.out), execution.arguments()
    text = settings.model_dump_json(indent=1)
    config = out / "work" / "config" / f"{hashlib.sha256(text.encode()).hexdigest()[:12]}.json"
    with replacing(config) as temporary:
        temporary.write_text(text, encoding="utf-8")
    anchor_environment()
    command = [sys.executable, "-P", "-m", "snakemake", target, "--configfile", str(config)]
    command += ["--snakefile", str(WORKFLOW / "Snakefile"), *arguments]
    if any(map(_INSPECTING.fullmatch, execution.extra)):
        if subprocess.run(command, cwd=out, check=False).returncode:
            raise PinciteError("Snakemake failed")
        return False
    with subprocess.Popen(
        command, cwd=out, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as snakemake:
        # Snakemake cancels its jobs, on a cluster too, if it is left to end by itself.
        signal.signal(signal.SIGINT, lambda *_: None)
        signal.signal(signal.SIGTERM, lambda *_: snakemake.send_signal(signal.SIGINT))
        cause = follow(snakemake.stdout or ())
    if snakemake.returncode:
        raise PinciteError(cause)
    return True
