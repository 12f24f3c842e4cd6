"""`pincite serve`."""

from pathlib import Path
from typing import Annotated

import typer

from pincite.errors import PinciteError


def serve(
    out: Annotated[Path, typer.Option(help="The output folder of a run.")] = Path("results"),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    config: Annotated[Path | None, typer.Option(help="A config file, for the linker's settings.")] = None,
) -> None:
    """Serve the report on 127.0.0.1, with a form that links any sentence you paste."""
    if not (out / "report" / "index.html").is_file():
        raise PinciteError(f"{out}: no report here. Make one with `pincite run --out {out}`.")

    from pincite.cli.launch import settings_for
    from pincite.linkage.linker import Linker
    from pincite.report.server import HOST, create_app, listen

    linker = Linker(settings_for(config, out, {}).linkage)
    server = listen(create_app(out, linker), port)
    typer.echo(f"Serving {out} at http://{HOST}:{server.port}/ (Ctrl+C stops)", err=True)
    server.serve_forever()
