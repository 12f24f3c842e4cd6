"""Serve the report on this machine alone, with a form that links a pasted sentence."""

import logging
import socket
from pathlib import Path
from threading import Lock

from flask import Flask, Response, abort, request, send_file
from werkzeug.security import safe_join
from werkzeug.serving import BaseWSGIServer, make_server

from pincite.errors import PinciteError
from pincite.report.files import page_name
from pincite.report.live import SentenceLinker, link_sentence, list_articles
from pincite.report.site import site_environment
from pincite.store.connection import open_stores

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 64 * 1024

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Cache-Control": "no-cache",  # a rerun shows on the next load
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # The glossary's data is script, which any site could otherwise load and read.
    "Cross-Origin-Resource-Policy": "same-origin",
}
_LIVE_SLOT = b"<!-- live -->"
_LIVE_LINK = b'<a href="/link">Link a sentence</a>'


def create_app(out: Path, linker: SentenceLinker) -> Flask:
    app = Flask(__name__, static_folder=None)
    # The check of the Host header stops a site that points its own name at this machine.
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    report = (out / "report").resolve()
    form = site_environment().get_template("link.html")
    one_at_a_time = Lock()

    @app.get("/", defaults={"name": "index.html"})
    @app.get("/<path:name>")
    def page(name: str) -> Response:
        path = _file_within(report, name) or abort(404)
        if path.suffix == ".html":
            return Response(path.read_bytes().replace(_LIVE_SLOT, _LIVE_LINK, 1), mimetype="text/html")
        return send_file(path, _TYPES[path.suffix])

    @app.route("/link", methods=["GET", "POST"])
    def link() -> tuple[str, int]:
        if request.origin not in (None, request.host_url.rstrip("/")):
            abort(403)
        sentence, chosen = request.form.get("sentence", ""), request.form.get("article", "")
        articles, answer, problem = [], None, ""
        try:
            # The store is open only for this request, so a rerun is neither blocked nor missed.
            with one_at_a_time, open_stores(out) as store:
                articles = list_articles(store)
                if request.method == "POST":
                    answer = link_sentence(store, linker, sentence, chosen)
        except PinciteError as error:
            problem = str(error)
        if request.method == "GET":
            chosen = _article_of_page(request.referrer or "", [article.article_id for article in articles])
        html = form.render(
            articles=articles,
            sentence=sentence,
            chosen=chosen,
            answer=answer,
            problem=problem,
        )
        return html, 400 if problem else 200

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app


def listen(app: Flask, port: int) -> BaseWSGIServer:
    """A server that is bound but not yet serving. Port 0 takes any free port."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    try:
        bound = socket.create_server((HOST, port))
    except OSError as error:
        raise PinciteError(f"port {port}: {error.strerror}. Choose another with --port.") from error
    with bound:
        return make_server(HOST, bound.getsockname()[1], app, threaded=True, fd=bound.fileno())


def _file_within(folder: Path, name: str) -> Path | None:
    """A page, style or script in the folder, unless a symbolic link leads out of it."""
    joined = safe_join(str(folder), name)
    try:
        path = Path(joined).resolve() if joined else folder
        return path if path.is_relative_to(folder) and path.suffix in _TYPES and path.is_file() else None
    except (OSError, ValueError):  # a name that is too long, or holds a null
        return None


def _article_of_page(url: str, article_ids: list[str]) -> str:
    """The article whose page the reader came from, which the form then starts with."""
    name = url.rpartition("/")[2]
    return next((article_id for article_id in article_ids if page_name(article_id) == name), "")
