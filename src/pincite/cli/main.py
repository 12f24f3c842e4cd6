"""The `pincite` command."""

import sys
from typing import Annotated

import typer

from pincite.cli.export import export
from pincite.cli.link import link
from pincite.cli.query import query
from pincite.cli.serve import serve
from pincite.cli.workflows import reproduce, run, train
from pincite.errors import PinciteError

app = typer.Typer(
    help="Link each citation in scientific articles to the sentences it cites.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for command in (run, link, query, serve, export, reproduce, train):
    app.command()(command)

_WORKFLOWS = ("run", "reproduce", "train")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"pincite {version('pincite')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    arguments, for_snakemake = sys.argv[1:], []
    if "--" in arguments and arguments[0] in _WORKFLOWS:
        split = arguments.index("--")
        arguments, for_snakemake = arguments[:split], arguments[split + 1 :]
    try:
        app(arguments, prog_name="pincite", obj=for_snakemake)
    except (PinciteError, OSError) as error:
        sys.exit(f"pincite: error: {error}")
