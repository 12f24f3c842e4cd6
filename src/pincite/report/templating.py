"""The Jinja environment of every page that pincite writes."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

TEMPLATES = Path(__file__).parent / "templates"
STATIC = Path(__file__).parent / "static"


def counted(number: int, noun: str, plural: str = "") -> str:
    """As in "1 article" and "1,200 articles"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def environment(*templates: Path) -> Environment:
    """An autoescaping environment over the given folders and the report's own.

    A template that extends `base.html` is one self-contained file in the report's style.
    """
    jinja = Environment(
        loader=FileSystemLoader([*templates, TEMPLATES, STATIC]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters.update(counted=counted, thousands="{:,}".format, percent="{:.0%}".format)
    return jinja
