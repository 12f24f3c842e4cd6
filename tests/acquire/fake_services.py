"""PMC's bucket, its ID converter and Europe PMC on loopback, with the habits of the real ones.

with FakeServices() as services:
    services.add(Paper("PMC1", pmid="11", doi="10.1000/a", xml=b"<article>...</article>"))
    settings = AcquireSettings(sources=["PMC1"], **services.settings)
"""

import hashlib
import json
import re
import socket
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

_QUICK = {"pmc_rate": 1000, "idconv_rate": 1000, "europepmc_rate": 1000, "retry_seconds": 0}


def settings_for(port):
    base = f"http://127.0.0.1:{port}"
    return {
        "pmc_url": f"{base}/pmc",
        "idconv_url": f"{base}/idconv/",
        "europepmc_url": f"{base}/epmc",
    } | _QUICK


def offline_settings():
    """Settings that point every service at a loopback port on which nothing listens."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        return settings_for(unused.getsockname()[1])


@dataclass
class Paper:
    pmcid: str | None = None
    pmid: str | None = None
    doi: str | None = None
    xml: bytes | None = None  # version 1 in the bucket; None if not open access
    later: list = field(default_factory=list)  # (xml, is_manuscript) for versions 2, 3, ...
    manuscript: bool = False
    retracted: bool = False
    licence: str | None = "CC BY"
    europepmc_xml: bytes | None = None
    closed_status: int = 404  # what Europe PMC says for a full text that it lacks: 404 or 500
    words: str = ""  # what a search finds it by
    cites: tuple = ()  # PMIDs

    @property
    def versions(self):
        return dict(enumerate([(self.xml, self.manuscript), *self.later], 1)) if self.xml else {}


@dataclass
class Reply:
    status: int = 200
    body: bytes = b""
    headers: dict = field(default_factory=dict)
    cut_short: bool = False


@dataclass
class Request:
    path: str
    params: dict
    time: float


def _json(value):
    return Reply(body=json.dumps(value).encode())


class FakeServices:
    def __init__(self):
        self.papers = []
        self.requests = []
        self.page_size = 1000  # lower it to make a few hits span pages
        self.repeat_last_cursor = False  # else the last page has no cursor
        self._faults = []
        self._lock = threading.Lock()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.services = self
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        self.settings = settings_for(self._server.server_port)
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def add(self, *papers):
        self.papers += papers

    def fail(self, fragment, reply, times=10**9):
        """Answer requests whose address holds `fragment` with `reply`, a Reply or a status."""
        self._faults.append([fragment, reply if isinstance(reply, Reply) else Reply(reply), times])

    def recover(self):
        self._faults.clear()

    def asked(self, fragment):
        return [request for request in self.requests if fragment in request.path]

    def answer(self, address):
        url = urlsplit(address)
        params = dict(parse_qsl(url.query))
        with self._lock:
            self.requests.append(Request(url.path, params, time.monotonic()))
            for fault in self._faults:
                if fault[0] in address and fault[2] > 0:
                    fault[2] -= 1
                    return fault[1]
        routes = {
            r"/pmc/": self._versions,
            r"/pmc/(PMC\d+)\.(\d+)/\1\.\2\.(json|xml)": self._object,
            r"/idconv/": self._convert,
            r"/epmc/search": self._search,
            r"/epmc/(PMC\d+)/fullTextXML": self._full_text,
            r"/epmc/(?:MED|PMC)/(\w+)/(citations|references)": self._neighbours,
        }
        for pattern, route in routes.items():
            if match := re.fullmatch(pattern, url.path):
                return route(params, *match.groups())
        return Reply(404)

    def _find(self, identifier):
        wanted = identifier.lower()
        return next(
            (p for p in self.papers if wanted in map(str.lower, map(str, (p.pmcid, p.pmid, p.doi)))), None
        )

    def _versions(self, params):
        folders = sorted(f"{paper.pmcid}.{number}/" for paper in self.papers for number in paper.versions)
        listed = "".join(
            f"<CommonPrefixes><Prefix>{folder}</Prefix></CommonPrefixes>"
            for folder in folders
            if folder.startswith(params["prefix"])
        )
        namespace = "http://s3.amazonaws.com/doc/2006-03-01/"
        listed = f"<Prefix>{params['prefix']}</Prefix>{listed}"
        body = f'<ListBucketResult xmlns="{namespace}">{listed}</ListBucketResult>'
        return Reply(body=body.encode())

    def _object(self, _, pmcid, number, suffix):
        paper = self._find(pmcid)
        if not paper or int(number) not in paper.versions:
            return Reply(404, b"<Error><Code>NoSuchKey</Code></Error>")
        xml, is_manuscript = paper.versions[int(number)]
        if suffix == "xml":
            return Reply(body=xml)
        key = f"{pmcid}.{number}/{pmcid}.{number}.xml"
        return _json(
            {
                "pmcid": pmcid,
                "version": int(number),
                "pmid": paper.pmid and int(paper.pmid),
                "doi": paper.doi,
                "is_manuscript": is_manuscript,
                "is_retracted": paper.retracted,
                "license_code": paper.licence,
                "xml_url": f"s3://pmc-oa-opendata/{key}?md5={hashlib.md5(xml).hexdigest()}",
            }
        )

    def _convert(self, params):
        identifiers = params["ids"].split(",")
        kinds = {"pmid" if i.isdigit() else "pmcid" if i.startswith("PMC") else "doi" for i in identifiers}
        if len(identifiers) > 200 or len(kinds) > 1:
            return Reply(400, b'{"status": "error"}')
        records = []
        for identifier in identifiers:
            paper = self._find(identifier)
            if paper and paper.pmcid:
                found = {"pmcid": paper.pmcid, "pmid": paper.pmid and int(paper.pmid), "doi": paper.doi}
            else:
                found = {"status": "error", "errmsg": "Identifier not found in PMC"}
            records.append(found | {"requested-id": identifier})
        return _json({"status": "ok", "records": records})

    def _search(self, params):
        query = params["query"]
        if query.count("(") != query.count(")"):
            return _json({"errCode": 404, "errMsg": "Unbalanced brackets"})
        if query.count('"') % 2:
            return _json({"version": "6.9"})
        if named := re.findall(r'EXT_ID:(\d+)|DOI:"([^"]+)"', query):
            hits = [paper for pmid, doi in named if (paper := self._find(pmid or doi))]
        else:
            words = set(re.findall(r"\b[a-z]+\b", re.sub(r"\w+:y", "", query)))
            hits = [paper for paper in self.papers if words <= set(paper.words.split())]
            if "OPEN_ACCESS:y" in query:
                hits = [paper for paper in hits if paper.xml or paper.europepmc_xml]
        start = int(params["cursorMark"].strip("*") or 0)
        stop = start + min(int(params["pageSize"]), self.page_size)
        rows = [{"pmid": p.pmid, "pmcid": p.pmcid, "doi": p.doi} for p in hits[start:stop]]
        rows = [{name: value for name, value in row.items() if value} for row in rows]
        page = {"version": "6.9", "hitCount": len(hits) + 3 * bool(hits), "resultList": {"result": rows}}
        if stop < len(hits):
            page["nextCursorMark"] = str(stop)
        elif self.repeat_last_cursor:
            page["nextCursorMark"] = params["cursorMark"]
        return _json(page)

    def _full_text(self, _, pmcid):
        paper = self._find(pmcid) or Paper()
        xml = paper.europepmc_xml or paper.xml
        return Reply(body=xml) if xml else Reply(paper.closed_status)

    def _neighbours(self, params, identifier, direction):
        paper = self._find(identifier) or Paper()
        if int(params["pageSize"]) > 1000:
            return _json({"errCode": 404, "errMsg": "Invalid page size"})
        pmids = (
            paper.cites
            if direction == "references"
            else [p.pmid for p in self.papers if paper.pmid in p.cites]
        )
        # A thesis or a patent, whose number is not a PMID.
        entries = [{"source": "MED", "id": pmid} for pmid in pmids] + [{"source": "ETH", "id": "777"}]
        size = min(int(params["pageSize"]), self.page_size)
        start = (int(params["page"]) - 1) * size
        item = direction.removesuffix("s")
        return _json({"hitCount": len(entries), f"{item}List": {item: entries[start : start + size]}})


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        reply = self.server.services.answer(self.path)
        self.send_response(reply.status)
        for name, value in (
            {"Content-Length": len(reply.body) + 50 * reply.cut_short} | reply.headers
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(reply.body)

    def log_message(self, *_):
        pass
