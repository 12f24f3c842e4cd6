"""Where the workflow, the models and the download cache are."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent
SHIPPED_MODELS = PACKAGE / "models"
# A wheel carries the workflow inside the package; a checkout has it at the top level.
WORKFLOW = PACKAGE / "workflow" if (PACKAGE / "workflow").is_dir() else PACKAGE.parent.parent


def cache_folder() -> Path:
    """Downloads that every output folder shares."""
    return Path(os.environ.get("PINCITE_CACHE") or user_cache_path("pincite")).absolute()


def mirror_folder() -> Path | None:
    """The offline copy of the pinned downloads, if there is one."""
    mirror = os.environ.get("PINCITE_MIRROR")
    return Path(mirror).absolute() if mirror else None


def anchor_environment() -> None:
    """Make the folders in the environment absolute, for jobs that run in the output folder."""
    os.environ["PINCITE_CACHE"] = str(cache_folder())
    if mirror := mirror_folder():
        os.environ["PINCITE_MIRROR"] = str(mirror)
