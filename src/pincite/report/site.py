"""Write the report: a static site that opens from disk."""

import hashlib
import logging
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
from jinja2 import Environment

from pincite.report import wording
from pincite.report.files import page_name, write_if_changed
from pincite.report.glossary import glossary_files
from pincite.report.overview import read_overview
from pincite.report.paper import arrange
from pincite.report.settings import ReportSettings
from pincite.report.sources import page_digests, read_pages
from pincite.report.templating import STATIC, environment

logger = logging.getLogger(__name__)

# An article's page opens with its digest, so an interrupted run leaves no record that disagrees with a page.
_STAMP = "<!-- pincite "
# Past this, DuckDB sorts on disk.
_MEMORY = "1GB"


def site_environment() -> Environment:
    jinja = environment()
    jinja.filters["page_name"] = page_name
    jinja.globals["wording"] = wording
    return jinja


def write_report(store: Path, folder: Path, settings: ReportSettings, threads: int = 1) -> int:
    """Bring the site in `folder` up to date with the store. Return how many article pages were written."""
    jinja = site_environment()
    _sync(folder / "static", "*.*s", ((path.name, path.read_text("utf-8")) for path in STATIC.iterdir()))
    with TemporaryDirectory(prefix=".sorting-", dir=folder) as spill:
        config = {"threads": threads, "memory_limit": _MEMORY, "temp_directory": spill}
        with duckdb.connect(store, read_only=True, config=config) as connection:  # type: ignore[arg-type]
            connection.execute("SET enable_progress_bar = false")
            written = _write_articles(connection, folder / "articles", jinja)
            _sync(folder / "glossary", "uses-*.js", glossary_files(connection))
            overview = read_overview(connection, settings.listed)
    write_if_changed(folder / "methods.html", jinja.get_template("methods.html").render())
    write_if_changed(
        folder / "index.html", jinja.get_template("index.html").render(overview, title=settings.title)
    )
    logger.info("Wrote %d of %d article pages", written, len(overview["articles"]))
    return written


def _write_articles(connection: duckdb.DuckDBPyConnection, folder: Path, jinja: Environment) -> int:
    design = _design_digest()
    stamps = {
        article_id: f"{_STAMP}{design} {digest} -->\n"
        for article_id, digest in page_digests(connection).items()
    }
    on_disk = {path.name: _first_line(path) for path in folder.glob("*.html")}
    changed = [
        article_id for article_id, stamp in stamps.items() if on_disk.get(page_name(article_id)) != stamp
    ]
    template = jinja.get_template("article.html")
    for rows in read_pages(connection, changed):
        paper = arrange(rows)
        article_id = paper.article.page
        write_if_changed(folder / page_name(article_id), stamps[article_id] + template.render(paper=paper))
    for name in on_disk.keys() - map(page_name, stamps):
        if on_disk[name].startswith(_STAMP):
            (folder / name).unlink()
    return len(changed)


def _sync(folder: Path, stale: str, files: Iterable[tuple[str, str]]) -> None:
    """Write the files, and remove any others that match the pattern `stale`."""
    others = set(folder.glob(stale))
    for name, text in files:
        write_if_changed(folder / name, text)
        others.discard(folder / name)
    for path in others:
        path.unlink()


def _first_line(path: Path) -> str:
    with path.open("rb") as page:
        return page.readline(200).decode("latin-1")


def _design_digest() -> str:
    """A digest of the code and the templates that make the pages."""
    package = Path(__file__).parent
    sources = sorted([*package.glob("*.py"), *package.glob("templates/*.html")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
