import shutil

import duckdb
import pytest
from commands import pincite
from report.stores import ALONE, CITED, SharedWordsLinker, write_store

from pincite.errors import PinciteError
from pincite.report.server import create_app, listen

QUESTION = {"sentence": "Most moths flew", "article": CITED}


@pytest.fixture
def out(small_run, tmp_path):
    return shutil.copytree(small_run, tmp_path / "out")


@pytest.fixture
def client(out):
    return create_app(out, SharedWordsLinker()).test_client()


def test_only_a_served_page_offers_the_form(client, out):
    assert "Link a sentence" in client.get("/").text
    assert "Link a sentence" not in (out / "report/index.html").read_text(encoding="utf-8")


def test_the_server_listens_on_loopback_alone(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_is_named(server):
    with pytest.raises(PinciteError, match=f"port {server.port}"):
        listen(server.app, server.port)


@pytest.mark.parametrize("path", ["/", "/link", "/glossary/names.js"])
def test_a_request_for_another_host_name_is_refused(client, path):
    assert client.get(path, headers={"Host": "other.example"}).status_code == 400
    assert client.get(path, headers={"Host": "127.0.0.1:8765"}).status_code == 200


def test_a_form_sent_from_another_site_is_refused(client):
    assert client.post("/link", data=QUESTION, headers={"Origin": "http://other.example"}).status_code == 403


@pytest.mark.parametrize(
    "path",
    ["/../beside.html", "/%2e%2e/beside.html", "/shortcut.html", "/articles", "/%00.html", "/x" * 3000],
)
def test_nothing_outside_the_report_is_served(client, out, path):
    (out / "beside.html").write_text("private")
    (out / "report/shortcut.html").symlink_to(out / "beside.html")
    assert client.get(path).status_code == 404


def test_a_huge_request_is_refused(client):
    assert client.post("/link", data=QUESTION | {"sentence": "x" * 70_000}).status_code == 413


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"sentence": " "}, "Paste a sentence"),
        ({"sentence": "x" * 2001}, "longer than 2,000 characters"),
        ({"article": "' OR ''='"}, "Choose one of the articles"),
        ({"article": "\0"}, "Choose one of the articles"),
        ({"article": ALONE}, "no text that can be linked"),
    ],
)
def test_a_mistake_in_the_form_is_explained(client, change, message):
    response = client.post("/link", data=QUESTION | change)
    assert (response.status_code, message in response.text) == (400, True)


def test_a_rerun_is_neither_blocked_nor_missed(client, out):
    assert "Most moths flew to lamps." in client.post("/link", data=QUESTION).text
    duckdb.connect(out / "pincite.duckdb").close()  # a writer needs the file to itself
    write_store(out, "UPDATE sentences SET text = 'Most moths flew away.' WHERE sentence_id = 'b:4'")
    assert "Most moths flew away." in client.post("/link", data=QUESTION).text


def test_serving_a_folder_without_a_report_says_how_to_make_one(tmp_path):
    result = pincite("serve", "--out", tmp_path, check=False)
    assert (result.returncode, "pincite run --out" in result.stderr) == (1, True)
