"""`pincite serve`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from pincite.errors import PinciteError


def serve(
    out: Annotated[Path, typer.Option(help="The output folder of a run.")] = Path("results"),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    ranker: Annotated[
        Literal["best", "fast"] | None,
        typer.Option(help="fast needs no neural model. Default: the config file's, else the run's."),
    ] = None,
    cores: Annotated[str, typer.Option(help="Threads for the neural models.")] = "all",
    config: Annotated[Path | None, typer.Option(help="A config file, for the linker's settings.")] = None,
) -> None:
    """Serve the report on 127.0.0.1, with a form that links any sentence you paste."""
    if not (out / "report" / "index.html").is_file():
        raise PinciteError(f"{out}: no report here. Make one with `pincite run --out {out}`.")

    from pincite.cli.link_session import Session
    from pincite.report.live import preset_of_run
    from pincite.report.server import HOST, create_app, listen

    session = Session(ranker or (None if config else preset_of_run(out)), None, cores, config)
    server = listen(create_app(out, session.linker), port)
    session.prepare()
    session.linker.score("Load the models.", ["The first request need not wait.", "They are loaded."])
    typer.echo(f"Serving {out} at http://{HOST}:{server.port}/ (Ctrl+C stops)", err=True)
    server.serve_forever()
