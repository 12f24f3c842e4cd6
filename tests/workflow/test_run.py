import csv
import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version

import pytest
from commands import EXAMPLES, contents, pincite, rows, rules_run

from pincite.config import CONFIG_FILE
from pincite.config_file import commented_defaults
from pincite.locations import WORKFLOW

COLUMNS = {
    "articles": "article_id pmcid pmid doi title year journal licence",
    "sentences": "sentence_id article_id position part section text role thesis_role",
    "citations": "citation_id sentence_id cited_article_id",
    "links": "citation_id sentence_id rank score confidence",
    "thesis_links": "citation_id sentence_id ranker rank score",
    "abstract_clauses": "sentence_id text heading_section predicted_section cosine_section",
    "evidence": "abstract_sentence_id sentence_id rank score",
    "method_mentions": "sentence_id text start stop extractor",
    "silver_sentences": "sentence_id role cue",
    "pair_features": "citation_id sentence_id cosine lsa",
    "methods": "method_id name variants abbreviations usage_sentence_id",
    "most_cited_sentences": "article_id sentence_id citations",
}


@pytest.mark.parametrize("table", COLUMNS)
def test_a_default_run_fills_every_table(example_run, table):
    assert rows(example_run, f"SELECT {COLUMNS[table].replace(' ', ', ')} FROM {table}")


def test_every_resolved_citation_links_into_the_article_that_it_cites(example_run):
    linked = "SELECT citation_id, article_id FROM links JOIN sentences USING (sentence_id) GROUP BY ALL"
    resolved = "SELECT citation_id, cited_article_id FROM citations WHERE cited_article_id IS NOT NULL"
    assert sorted(rows(example_run, linked)) == sorted(rows(example_run, resolved))
    assert ("10.5555/example.melatonin", "10.5555/example.imaging") in rows(
        example_run, "SELECT article_id, cited_article_id FROM bibliography WHERE matched_by = 'title'"
    )


def test_the_store_records_its_format_config_and_models(example_run):
    facts = {(kind, name): value for kind, name, value in rows(example_run, "FROM provenance")}
    assert facts["format", "version"] == "1"
    assert facts["config", "linkage.preset"] == '"best"'
    assert facts["model", "ranker"] != facts["model", "language"]


def test_a_second_run_does_nothing_nor_does_plain_snakemake(example_run):
    before = (example_run / "pincite.duckdb").stat().st_mtime_ns
    result = pincite("run", EXAMPLES, "--out", example_run)
    assert rules_run(result) == set()
    assert f"Report: {example_run}/report/index.html" in result.stdout
    sources = json.dumps({"sources": [str(EXAMPLES)]})
    command = [
        "-m",
        "snakemake",
        "-s",
        WORKFLOW / "Snakefile",
        "--config",
        f"out={example_run}",
        f"acquire={sources}",
    ]
    plain = subprocess.run([sys.executable, *command], cwd=example_run.parent, capture_output=True, text=True)
    assert "Nothing to be done" in plain.stderr + plain.stdout
    assert (example_run / "pincite.duckdb").stat().st_mtime_ns == before


def test_a_bad_file_is_skipped_with_its_cause_and_one_article_is_enough(tmp_path):
    folder = tmp_path / "in [1]"
    folder.mkdir()
    shutil.copy(EXAMPLES / "light.xml", folder)
    shutil.copy(EXAMPLES / "light.xml", folder / "light (1).xml")
    (folder / "cut.xml").write_bytes((EXAMPLES / "review.xml").read_bytes()[:900])
    out = tmp_path / "it's {out} [1]"
    result = pincite("run", folder.name, "--out", out.name, cwd=tmp_path)
    tables = contents(out)
    assert [row[0] for row in tables["articles"]] == ["PMC99000001"]
    assert tables["links"] == []
    (_, broken), (_, twice) = tables["skipped"]
    assert "not well-formed" in broken and "counts once" in twice
    assert "cut.xml: not well-formed" in result.stdout
    front_page = (out / "report" / "index.html").read_text()
    assert "in [1]/cut.xml" in front_page and str(tmp_path) not in front_page

    failed = pincite("run", folder / "cut.xml", "--out", out, check=False)
    assert failed.returncode == 1 and "no article could be read" in failed.stderr
    assert contents(out) == tables


@pytest.mark.parametrize(
    ("config", "arguments", "message"),
    [
        ("linkage:\n  presset: fast", [], "unknown key `linkage.presset` (did you mean `preset`?)"),
        ("shard_size: none", [], "shard_size"),
        ("a: [", [], "not valid YAML"),
        ("models: elsewhere", [], "`elsewhere`"),
        ("", ["missing.xml"], "missing.xml"),
        ("", ["--cores", "0"], "--cores"),
        ("", ["--follow", "friends"], "friends"),
    ],
)
def test_a_mistake_is_named(tmp_path, config, arguments, message):
    (tmp_path / "own.yaml").write_text(config)
    result = pincite("run", EXAMPLES, "--config", "own.yaml", *arguments, cwd=tmp_path, check=False)
    assert result.returncode == 1 and message in result.stderr


def test_forgetting_the_sources_does_not_replace_a_store_with_the_sample(example_run):
    result = pincite("run", "--out", example_run, check=False)
    assert result.returncode == 1 and "holds your own articles" in result.stderr


@pytest.mark.parametrize(
    ("command", "rules"),
    [
        ("train", ["train_language", "train_evidence", "download_dataset"]),
        ("reproduce", ["score_section_grid", "reproduce_thesis_rankings", "write_reproduction_report"]),
    ],
)
def test_training_and_reproducing_can_be_planned_without_their_data(tmp_path, command, rules):
    result = pincite(command, "--out", tmp_path, "--", "--dry-run")
    assert all(f"rule {rule}:" in result.stdout + result.stderr for rule in rules)


def test_the_config_file_states_every_default():
    assert CONFIG_FILE.read_text() == commented_defaults(), "run `make config/config.yaml`"


def test_a_query_answers_as_a_table_csv_or_json(example_run):
    def query(format):
        sql = "SELECT count(*) AS n, '=1+1' AS text, 0.5 AS share, 'nan'::DOUBLE AS n FROM articles"
        return pincite("query", sql, "--out", example_run, "--format", format).stdout

    assert json.loads(query("json")) == [{"n": 4, "text": "=1+1", "share": 0.5, "n_1": None}]
    assert list(csv.reader(query("csv").splitlines()))[1][:3] == ["4", "'=1+1", "0.5"]
    assert "=1+1" in query("table")


@pytest.mark.parametrize(("sql", "message"), [("DROP TABLE links", "read-only"), ("FROM linkz", "linkz")])
def test_a_query_cannot_write_and_its_mistakes_are_named(example_run, sql, message):
    result = pincite("query", sql, "--out", example_run, check=False)
    assert result.returncode == 1 and message in result.stderr


def test_json_is_utf8_whatever_the_terminal_can_show(example_run):
    def alpha(format):
        options = {"env": {**os.environ, "PYTHONIOENCODING": "cp1252"}, "encoding": "utf-8"}
        return pincite(
            "query", "SELECT chr(945) a", "--out", example_run, "--format", format, **options
        ).stdout

    assert json.loads(alpha("json")) == [{"a": "α"}]
    assert "varchar" in alpha("table")


def test_the_version_is_shown():
    assert pincite("--version").stdout == f"pincite {version('pincite')}\n"


def test_help_and_query_import_nothing_heavy(example_run):
    command = [sys.executable, "-X", "importtime", "-m", "pincite", "query", "SELECT 1", "--out", example_run]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "duckdb" in imported
    assert not imported & {"spacy", "torch", "polars", "sklearn", "snakemake", "onnxruntime"}
