"""`pincite link`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pincite.errors import PinciteError


class Format(StrEnum):
    text = "text"
    table = "table"  # the same as text; `query` calls it so
    json = "json"
    csv = "csv"


def link(
    citation: Annotated[str | None, typer.Argument(metavar="CITATION", help="The citing sentence.")] = None,
    article: Annotated[
        str | None,
        typer.Argument(metavar="ARTICLE", help="A JATS, TEI, PDF or text file, or a PMCID, PMID or DOI."),
    ] = None,
    batch: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Many at once. A .csv with the columns `citation` and `article` gives each row's best "
            'sentences. A .jsonl (or - for standard input) with lines {"citation": str, "sentences": [str]} '
            'gives lines {"scores": [float]}; add "ordered": false if the sentences are not in order.',
        ),
    ] = None,
    top: Annotated[int | None, typer.Option(min=1, help="Sentences for each citation.  [default: 5]")] = None,
    output: Annotated[
        Format | None, typer.Option("--format", help="Text by default, and CSV for a CSV batch.")
    ] = None,
    ranker: Annotated[
        str | None,
        typer.Option(
            help="best (the default), fast (no neural model), or one of the thesis's: "
            "regression, ibs, vsm, bm25, dfr, lmj, lmd."
        ),
    ] = None,
    cores: Annotated[str, typer.Option(help="Threads for the neural models.")] = "all",
    config: Annotated[Path | None, typer.Option(help="A config file.")] = None,
) -> None:
    """Find the sentences of an article that a citing sentence refers to."""
    if batch and citation is not None:
        raise PinciteError("give either CITATION and ARTICLE, or --batch FILE, not both")
    if not batch and article is None:
        raise PinciteError('give a citing sentence, in quotes, and an article: pincite link "..." PMC3531190')

    from pincite.cli.link_batch import is_table, link_table, score_lines
    from pincite.cli.link_output import write_rows
    from pincite.cli.link_session import Session

    if batch is None:
        session = Session(ranker, top, cores, config)
        write_rows([session.link(citation or "", article or "")], output or "text")
    elif is_table(batch):
        link_table(batch, Session(ranker, top, cores, config), output or "csv")
    elif top or output not in (None, Format.json):
        raise PinciteError(f"{batch}: JSON lines get a score for every sentence; drop --top and --format")
    else:
        score_lines(batch, Session(ranker, top, cores, config, keep_embeddings=False))
