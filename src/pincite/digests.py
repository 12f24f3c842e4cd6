"""Digests of code and models, so that changing either reruns the jobs that use it."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pincite.locations import PACKAGE

_IMPORT = re.compile(r"^\s*(?:from|import) (pincite[\w.]*)(?: import (\([^)]*\)|.*))?", re.MULTILINE)


def files_digest(files: Iterable[Path], root: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(file.relative_to(root).as_posix().encode() + b"\0" + _content_digest(file))
    return digest.hexdigest()[:16]


def folder_digest(folder: Path) -> str:
    return files_digest(_files_in(folder), folder)


@cache
def code_hash(*modules: str) -> str:
    """A digest of these modules, of all that they import from pincite, and of the data beside them."""
    files: set[Path] = set()
    pending = [_module_file(module) for module in modules]
    if not all(file.is_file() for file in pending):
        raise ValueError(f"not all of {modules} are modules")
    while pending:
        if (file := pending.pop()) not in files:
            files.add(file)
            pending += _imported_files(file)
    folders = {file.parent for file in files} - {PACKAGE}
    return files_digest(files.union(*map(_data_files, folders)), PACKAGE)


@cache
def _imported_files(file: Path) -> list[Path]:
    names = []
    for module, members in _IMPORT.findall(file.read_text(encoding="utf-8")):
        names += [module, *(f"{module}.{member}" for member in re.findall(r"\w+", members))]
    return [file for file in map(_module_file, names) if file.is_file()]


def _module_file(module: str) -> Path:
    return PACKAGE.parent / f"{module.replace('.', '/')}.py"


@cache
def _data_files(package: Path) -> list[Path]:
    """Templates, SQL and the like; those of a package inside this one are that package's own."""
    inner = [child for child in package.iterdir() if not (child / "__init__.py").exists()]
    files = [file for child in inner for file in (_files_in(child) if child.is_dir() else [child])]
    return [file for file in files if file.suffix not in (".py", ".pyc")]


def _files_in(folder: Path) -> list[Path]:
    return [file for file in folder.rglob("[!.]*") if file.is_file() and "__pycache__" not in file.parts]


@cache
def _content_digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()
