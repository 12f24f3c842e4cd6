import random
import shutil
import subprocess
import sys

import pytest
from commands import EXAMPLES, contents, copy_checkout, pincite, rows, rules_run
from jats import cite, jats

from pincite.locations import WORKFLOW

SPECIES = ["minnow", "salmon", "perch", "tench", "roach", "bream", "pike", "carp"]


def title(species):
    return f"Growth of the {species} in warm and cold lakes"


def write_article(folder, species, chance):
    others = chance.sample([other for other in SPECIES if other != species], 2)
    claims = " ".join(
        f"The {other} grows faster in warm water [{cite(n)}]." for n, other in enumerate(others, 1)
    )
    gain = chance.randrange(10, 99)
    body = (
        f"<sec><title>Introduction</title><p>{claims}</p></sec>"
        "<sec><title>Methods</title><p>We used Cox regression. This method is robust.</p></sec>"
        f"<sec><title>Results</title><p>The {species} grew {gain}% faster in warm water. None died.</p></sec>"
    )
    abstract = f"<abstract><p>Warm water sped the growth of the {species} by {gain}%.</p></abstract>"
    ids = f'<article-id pub-id-type="doi">10.5555/{species}</article-id>'
    xml = jats(body, abstract=abstract, title=title(species), ids=ids, references=list(map(title, others)))
    (folder / f"{species}.xml").write_text(xml)


def test_after_random_changes_the_store_equals_a_cold_build(tmp_path):
    chance, folder, out = random.Random(1), tmp_path / "articles", tmp_path / "warm"
    folder.mkdir()
    (tmp_path / "small.yaml").write_text("shard_size: 3\nbatch_size: 4")
    for species in SPECIES[:5]:
        write_article(folder, species, chance)
    pincite("run", folder, "--out", out, "--config", tmp_path / "small.yaml")
    for newcomer in SPECIES[5:]:
        removed, changed = chance.sample(sorted(folder.iterdir()), 2)
        removed.unlink()
        for species in (changed.stem, newcomer):
            write_article(folder, species, chance)
        pincite("run", folder, "--out", out, "--config", tmp_path / "small.yaml")
    pincite("run", folder, "--out", tmp_path / "cold", "--cores", 1)
    assert contents(out)["links"]
    assert contents(out) == contents(tmp_path / "cold")

    def pages(run):
        files = (run / "report").rglob("*.html")
        return sorted(file.relative_to(run) for file in files)

    assert pages(out) == pages(tmp_path / "cold")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the code that a test may edit, and a function that runs it."""
    root = tmp_path_factory.mktemp("checkout")
    environment = copy_checkout(root)
    shutil.copytree(EXAMPLES, root / "articles", ignore=shutil.ignore_patterns("light.xml"))

    def run(*options):
        return rules_run(pincite("run", "articles", "--preset", "fast", *options, cwd=root, env=environment))

    assert "analyse_sentences" in run()
    return root, run


def append(file, text):
    file.write_text(file.read_text() + text)


def test_a_new_article_gets_the_links_of_the_old_ones_that_cite_it(checkout):
    root, run = checkout
    old_work = {file: file.stat().st_mtime_ns for file in root.glob("results/work/by_*/*/*.parquet")}
    shutil.copy(EXAMPLES / "light.xml", root / "articles")
    run()
    assert rows(root / "results", "FROM links WHERE sentence_id LIKE 'PMC99000001:%'")
    assert old_work == {file: file.stat().st_mtime_ns for file in old_work}


def test_touched_files_are_read_and_nothing_more(checkout):
    root, run = checkout
    for file in (root / "articles").iterdir():
        file.touch()
    assert run() == {"acquire"}


def test_changing_the_rankers_code_parses_nothing(checkout):
    root, run = checkout
    append(root / "src/pincite/linkage/query.py", "# edited\n")
    assert run() == {"link_citations", "load_store", "write_report"}


def test_changing_a_template_links_nothing(checkout):
    root, run = checkout
    append(root / "src/pincite/report/templates/index.html", "{# edited #}")
    assert run() == {"write_report"}


def test_a_deleted_store_is_loaded_again(checkout):
    root, run = checkout
    (root / "results/pincite.duckdb").unlink()
    assert run() == {"load_store", "write_report"}


def test_changing_a_setting_reruns_its_stage_alone(checkout):
    root, run = checkout
    (root / "own.yaml").write_text("thesis_linkage:\n  top: 1")
    assert run("--config", "own.yaml") == {"link_by_thesis", "load_store", "write_report"}
    assert rows(root / "results", "SELECT max(rank) FROM thesis_links") == [(1,)]


def test_the_workflow_passes_snakemakes_lint(tmp_path):
    command = [sys.executable, "-m", "snakemake", "-s", WORKFLOW / "Snakefile", "--lint"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    complaints = {line.strip(" *:") for line in result.stderr.splitlines() if line.startswith("    * ")}
    # Every rule runs in the one environment that envs/ describes.
    assert complaints == {"Specify a conda environment or container for each rule."}
