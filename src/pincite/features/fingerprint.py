"""A digest of all that one feature's values depend on, apart from the sentences."""

import hashlib
import inspect
import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from pincite.features.registry import Feature
from pincite.features.texts import Pairs, Texts

_source: Callable[[Any], str] = cache(inspect.getsource)


def _global_names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _global_names(constant)


def _parts(value: Any) -> list[Any]:
    """What a value holds or, if it is code, refers to."""
    if inspect.isfunction(value):
        names = [name for name in _global_names(value.__code__) if name in value.__globals__]
        return [*(value.__globals__[name] for name in names), value.__defaults__, value.__kwdefaults__]
    if inspect.isclass(value) or inspect.ismodule(value):
        # Special methods are mostly a dataclass's generated ones, which have no source.
        return [member for name, member in vars(value).items() if name == "__init__" or name[:2] != "__"]
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, cached_property):
        return [value.func]
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, dict):
        return list(value.items())
    return list(value) if isinstance(value, list | tuple) else []


def _describe(value: Any, packages: set[str], seen: set[Any]) -> Iterator[str]:
    """Constants, and the source of our own code, followed through all that it refers to."""
    value = inspect.unwrap(value)
    if inspect.isfunction(value) or inspect.isclass(value) or inspect.ismodule(value):
        module = value.__name__ if inspect.ismodule(value) else value.__module__
        generated = inspect.isfunction(value) and value.__code__.co_filename == "<string>"
        if value in seen or generated or module.partition(".")[0] not in packages:
            return
        seen.add(value)
        yield _source(value)
    elif isinstance(value, set | frozenset):
        yield repr(sorted(map(repr, value)))
    elif isinstance(value, re.Pattern):
        yield repr((value.pattern, value.flags))
    elif isinstance(value, np.ndarray):
        yield repr(value.tolist())
    elif isinstance(value, str | bytes | int | float):
        yield repr(value)
    for part in _parts(value):
        yield from _describe(part, packages, seen)


def fingerprint(feature: Feature, models: Path) -> str:
    """Changes with the feature's function, anything of ours that it calls, and its model's files."""
    packages = {"pincite", feature.compute.__module__.partition(".")[0]}
    code = "\0".join(_describe((feature.compute, Pairs, Texts), packages, set()))
    digest = hashlib.sha256(code.encode())
    if feature.model:
        for file in sorted((models / feature.model).rglob("*")):
            if file.is_file() and file.name != "card.md":
                digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
