"""The sample corpus: 122 CC BY articles that PLOS ships in an old release of its own package."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from pincite.acquire.document import Document
from pincite.errors import PinciteError
from pincite.jobs import tell
from pincite.locations import cache_folder, mirror_folder

REQUIREMENT = "allofplos==0.11.1"  # later releases drop the articles
WHEEL = "allofplos-0.11.1-py3-none-any.whl"
SHA256 = "17149c52f089c561885be0eb4827edd6ee1dbaea4d17828c38d39d58b603e1f7"


def sample_documents() -> Iterator[Document]:
    with zipfile.ZipFile(sample_wheel()) as wheel:
        for member in map(PurePosixPath, sorted(wheel.namelist())):
            if member.match("starter_corpus/*.xml"):
                yield Document(f"sample/{member.name}", member.name, wheel.read(str(member)))


def sample_wheel() -> Path:
    """The checked wheel: from the mirror if it is there, else from the cache or through pip."""
    if mirror := mirror_folder():
        for mirrored in (mirror / "sample" / WHEEL, mirror / WHEEL):
            if mirrored.is_file():
                return _checked(mirrored)
    cached = cache_folder() / "sample" / WHEEL
    if not (cached.is_file() and _is_pinned(cached)):
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
            _checked(_download(Path(folder))).replace(cached)
    return cached


def _is_pinned(wheel: Path) -> bool:
    return hashlib.sha256(wheel.read_bytes()).hexdigest() == SHA256


def _checked(wheel: Path) -> Path:
    if not _is_pinned(wheel):
        raise PinciteError(f"{wheel}: its SHA-256 is not the pinned {SHA256}")
    return wheel


def _download(folder: Path) -> Path:
    tell("downloading the sample corpus (3.5 MB)")
    # Only a wheel: pip would run the set-up code of a source release.
    options = "--no-deps --only-binary :all: --no-input --disable-pip-version-check --retries 1 --timeout 5"
    command = [sys.executable, "-m", "pip", "download", *options.split(), "--dest", str(folder), REQUIREMENT]
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if not (folder / WHEEL).is_file():
        cause = result.stderr.strip().rpartition("\n")[2]
        raise PinciteError(
            f"cannot download the sample corpus with `pip download {REQUIREMENT}` ({cause}). Check the "
            f"network. Without one, set PINCITE_MIRROR to a folder that holds sample/{WHEEL}."
        )
    return folder / WHEEL
