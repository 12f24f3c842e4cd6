"""Write config/config.yaml, every default with its comment: `python -m pincite.config_file`."""

import textwrap
from collections.abc import Iterator

import yaml
from pydantic import BaseModel

from pincite.config import Settings


def commented_defaults() -> str:
    return "\n".join(_lines(Settings(), "")).lstrip() + "\n"


def _lines(settings: BaseModel, indent: str) -> Iterator[str]:
    values = settings.model_dump(mode="json")
    for name, field in type(settings).model_fields.items():
        if not indent:
            yield ""
        comment = f"{indent}# "
        yield from textwrap.wrap(
            field.description or "", 110, initial_indent=comment, subsequent_indent=comment
        )
        if isinstance(group := getattr(settings, name), BaseModel):
            yield f"{indent}{name}:"
            yield from _lines(group, indent + "  ")
        else:
            flow = None if isinstance(values[name], list | dict) else False
            entry = yaml.safe_dump({name: values[name]}, default_flow_style=flow, sort_keys=False, width=100)
            yield textwrap.indent(entry.rstrip(), indent)


if __name__ == "__main__":
    print(commented_defaults(), end="")
