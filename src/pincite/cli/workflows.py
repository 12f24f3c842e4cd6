"""`pincite run`, `train` and `reproduce`: thin fronts to Snakemake."""

from pathlib import Path
from typing import Annotated, Any

import typer

from pincite.errors import PinciteError

Sources = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[SOURCE]...",
        help="Files, folders, archives, PMCIDs, PMIDs, DOIs, or text and CSV files of identifiers.",
        show_default=False,
    ),
]
Out = Annotated[Path | None, typer.Option(help="The output folder.  [default: results]")]
Config = Annotated[Path | None, typer.Option(help="A YAML file with the settings to change.")]
Cores = Annotated[str, typer.Option(metavar="N", help="How many cores to use.")]
Profile = Annotated[str | None, typer.Option(help="`slurm`, or a Snakemake profile of your own.")]
Partition = Annotated[str | None, typer.Option(help="The SLURM partition.")]
Account = Annotated[str | None, typer.Option(help="The SLURM account.")]


def run(
    context: typer.Context,
    sources: Sources = None,
    out: Out = None,
    query: Annotated[
        str | None, typer.Option(help="Add the open-access hits of a Europe PMC search.")
    ] = None,
    limit: Annotated[int | None, typer.Option(help="The most hits to take.  [default: 100]")] = None,
    follow: Annotated[
        list[str] | None,
        typer.Option(
            metavar="references|citations", help="Also fetch what the articles cite, or what cites them."
        ),
    ] = None,
    cited: Annotated[
        list[str] | None,
        typer.Option(metavar="SOURCE", help="Add your own copies of cited articles, without following them."),
    ] = None,
    refresh: Annotated[bool, typer.Option("--refresh", help="Ask the services again.")] = False,
    preset: Annotated[
        str | None,
        typer.Option(metavar="best|fast", help="`fast` links with no neural model.  [default: best]"),
    ] = None,
    config: Config = None,
    cores: Cores = "all",
    profile: Profile = None,
    partition: Partition = None,
    account: Account = None,
) -> None:
    """Turn articles into a DuckDB store and a report.

    With no SOURCE, it runs on a sample of 122 articles. The store holds the sources of the latest run; a
    rerun redoes only what changed. Arguments after -- go to Snakemake.
    """
    from pincite.acquire.fingerprint import fingerprint
    from pincite.cli.launch import Execution, launch, settings_for
    from pincite.report.summary import named_article_lines
    from pincite.store.summary import holds_own_articles, run_summary

    acquire = _given(
        sources=sources, query=query, limit=limit, follow=follow, cited=cited, refresh=refresh or None
    )
    settings = settings_for(config, out, {"acquire": acquire, "linkage": _given(preset=preset)})
    fingerprint(settings.acquire)  # raises for a source that is a mistake
    if not settings.acquire.is_named and holds_own_articles(Path(settings.out)):
        raise PinciteError(
            f"{settings.out} holds your own articles, which the sample would replace. "
            "Name their sources again, or give the sample another --out."
        )
    ran = launch("all", settings, Execution(cores, profile, partition, account, context.obj))
    # Snakemake may have been told to stop short of the store.
    if ran and Path(settings.out, "pincite.duckdb").exists():
        out = Path(settings.out)
        typer.echo("\n".join([run_summary(out), *named_article_lines(out, settings.acquire.sources)]))


def reproduce(
    context: typer.Context,
    out: Out = None,
    experiment: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Run and report only this one; may be repeated: evidence, language, mentions, ranker, "
            "roles, sections or thesis_linkage.",
        ),
    ] = None,
    config: Config = None,
    cores: Cores = "all",
    profile: Profile = None,
    partition: Partition = None,
    account: Account = None,
) -> None:
    """Run both theses' experiments, beside their published figures.

    Arguments after -- go to Snakemake.
    """
    from pincite.cli.launch import Execution, launch, settings_for

    settings = settings_for(config, out, _given(experiments=experiment))
    if launch("reproduce", settings, Execution(cores, profile, partition, account, context.obj)):
        folder = Path(settings.out)
        typer.echo(
            f"Store: {folder / 'reproduction.duckdb'}\nReport: {folder / 'reproduction' / 'index.html'}"
        )


def train(
    context: typer.Context,
    sources: Sources = None,
    out: Out = None,
    model: Annotated[list[str] | None, typer.Option(help="Train only this model; may be repeated.")] = None,
    config: Config = None,
    cores: Cores = "all",
    profile: Profile = None,
    partition: Partition = None,
    account: Account = None,
) -> None:
    """Rebuild the shipped models, or fit them to your own articles.

    With no SOURCE, it downloads the 3,000 articles that the shipped models were trained on. Arguments
    after -- go to Snakemake.
    """
    from pincite.acquire.fingerprint import fingerprint
    from pincite.cli.launch import Execution, launch, settings_for
    from pincite.config import MODEL_NAMES

    changes = {"acquire": _given(sources=sources), "retrain": model or list(MODEL_NAMES)}
    settings = settings_for(config, out, changes)
    fingerprint(settings.acquire)  # raises for a source that is a mistake
    if launch("train", settings, Execution(cores, profile, partition, account, context.obj)):
        models = Path(settings.out, "models")
        typer.echo(f"Models: {models}\nTo use them, put `models: {models}` in the file given to --config.")


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, [])}
