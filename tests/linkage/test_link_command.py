import csv
import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from pincite.cli.link import link
from pincite.cli.link_batch import read_claims
from pincite.errors import PinciteError

LIGHT = Path(__file__).parent.parent / "articles" / "light.xml"
CLAIM = "Dim light at night reduces the regenerated fin area of zebrafish by 31%."


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, ranker="fast"):
    app = typer.Typer()
    app.command()(link)
    return CliRunner().invoke(app, [*map(str, arguments), "--ranker", ranker], catch_exceptions=False).stdout


@pytest.mark.parametrize("ranker", ["fast", "bm25"])
def test_json_is_an_array_of_the_top_sentences(ranker):
    rows = json.loads(run(CLAIM, LIGHT, "--top", 2, "--format", "json", ranker=ranker))
    assert [row["rank"] for row in rows] == [1, 2]
    assert "31%" in rows[0]["text"]


def test_text_says_when_there_is_no_good_match():
    assert "No good match" in run("Export tariffs raised the price of copper wire.", LIGHT)


def test_each_json_line_gets_a_line_of_scores():
    requests = [
        {"citation": "Owls hunt voles.", "sentences": ["Rain fell all day.", "The owls hunted voles."]},
        {"citation": "Owls hunt voles.", "sentences": [], "ordered": False},
    ]
    Path("in.jsonl").write_text("\n\n".join(map(json.dumps, requests)))
    first, second = map(json.loads, run("--batch", "in.jsonl").splitlines())
    assert first["scores"][1] > first["scores"][0]
    assert second == {"scores": []}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not JSON"),
        ('{"sentences": []}', '"citation"'),
        ('{"citation": "a", "sentences": "b"}', '"sentences"'),
        ('{"citation": "a", "sentences": [], "ordered": "false"}', '"ordered"'),
    ],
)
def test_a_bad_json_line_is_named(line, cause):
    Path("in.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(PinciteError, match=f"in.jsonl, line 2: .*{cause}"):
        run("--batch", "in.jsonl")


def test_a_row_without_its_article_gets_a_reason_and_the_rest_go_on():
    Path("draft").mkdir()
    shutil.copy(LIGHT, "draft/light.xml")
    Path("draft/claims.csv").write_text(
        f"citation,article\nFins regrow.,absent.xml\n=1+1 {CLAIM},light.xml\n"
    )
    failed, linked = csv.DictReader(io.StringIO(run("--batch", "draft/claims.csv", "--top", 1)))
    assert "absent.xml" in failed["problem"] and not failed["text"]
    assert "31%" in linked["text"]
    assert linked["citation"].startswith("'=1+1")


@pytest.mark.parametrize(
    "data",
    [
        'citation,article\n"Owls, é",PMC1\n'.encode(),
        "My claims\r\n\r\nArticle;Note;Citation\r\nPMC1;;Owls, é\r\n;;\r\n".encode("utf-8-sig"),
        "citation\tarticle\nOwls, é\tPMC1\n".encode("utf-16"),
    ],
)
def test_claims_are_read_as_spreadsheets_save_them(data):
    Path("claims.csv").write_bytes(data)
    assert [claim[1:] for claim in read_claims(Path("claims.csv"))] == [("Owls, é", "PMC1", "")]


def test_an_unquoted_comma_is_not_misread():
    Path("claims.csv").write_text("citation,article\nOwls hunt, mostly at night,PMC1\n")
    assert "put quotes" in read_claims(Path("claims.csv"))[0].problem


def test_an_unclosed_quote_does_not_swallow_rows():
    Path("claims.csv").write_text('citation,article\n"Owls hunt,PMC1\nVoles hide,PMC2\n')
    with pytest.raises(PinciteError, match="never closed"):
        read_claims(Path("claims.csv"))


def test_an_unknown_ranker_lists_the_known_ones():
    with pytest.raises(PinciteError, match="best, fast, regression"):
        run(CLAIM, LIGHT, ranker="nope")


def test_linking_on_a_cpu_imports_neither_torch_nor_spacy():
    program = f"""
import sys
from pincite import api
from pincite.linkage.settings import LinkageSettings
api.link("Fins regrow.", {str(LIGHT)!r}, linker=api.Linker(LinkageSettings(runtime="onnx")))
print(sorted({{"torch", "spacy", "sklearn"}} & set(sys.modules)))
"""
    for _ in range(2):  # the first run may have to convert the models
        if (loaded := subprocess.check_output([sys.executable, "-c", program], text=True).strip()) == "[]":
            break
    assert loaded == "[]"
