import shutil

import polars as pl
import pytest
from commands import EXAMPLES, contents, copy_checkout, pincite, rows

from pincite.isolation import run_stage

LIGHT, IMAGING = "PMC99000001", "10.5555/example.imaging"
RAISE, SEGFAULT = "1 / 0", "__import__('ctypes').string_at(0)"


def divide(folder, articles, numbers):
    def reciprocals(rows):
        return pl.DataFrame({"value": [1 / n for n in rows["n"]]}, {"value": pl.Float64})

    outputs = [str(folder / "values.parquet"), str(folder / "failures.parquet")]
    run_stage("division", reciprocals, pl.DataFrame({"article_id": list(articles), "n": numbers}), outputs)
    return [pl.read_parquet(output).rows() for output in outputs]


def test_an_article_that_crashes_a_stage_is_left_out_alone(tmp_path):
    values, failures = divide(tmp_path, "aabcd", [1, 2, 0, 4, 5])
    assert values == [(1,), (0.5,), (0.25,), (0.2,)]
    assert failures == [("b", "division", "ZeroDivisionError: division by zero")]


def test_a_stage_that_fails_on_everything_fails_the_job(tmp_path):
    with pytest.raises(RuntimeError, match="most articles"):
        divide(tmp_path, "abc", [0, 0, 0])


def test_a_job_that_was_killed_blames_no_article(tmp_path):
    (tmp_path / "failures.crashes").write_text("alone: a\n")
    assert divide(tmp_path, "a", [2]) == [[(0.5,)], []]


def sabotage(module, function, condition, fault):
    """Make a function of the copied code fail when the condition holds of its `first` argument."""
    with module.open("a") as code:
        code.write(
            f"\ndef {function}(first, *rest, sound={function}):\n"
            f"    if {condition}: {fault}\n"
            "    return sound(first, *rest)\n"
        )


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    """A run in which three stages each fail on one article, and a function that runs it again."""
    root = tmp_path_factory.mktemp("faulty")
    environment, code = copy_checkout(root), root / "src" / "pincite"
    shutil.copytree(EXAMPLES, root / "articles")
    (root / "articles" / "fatal.xml").write_text("<article/>")
    sabotage(code / "parse/documents.py", "read_document", "first == 'fatal.xml'", SEGFAULT)
    sabotage(
        code / "evidence/flags.py", "flag_numbers", f"'{LIGHT}' in str(set(first['article_id']))", SEGFAULT
    )
    cites_imaging = f"'{IMAGING}' in str(set(first['cited_article_id']))"
    sabotage(code / "linkage/link.py", "link_citations", cites_imaging, RAISE)

    def run(source, **options):
        return pincite("run", source, "--preset", "fast", cwd=root, env=environment, **options)

    return root / "results", run("articles"), run


def test_each_failure_is_listed_with_its_stage(faulty):
    out, result, _ = faulty
    assert [(source.rpartition("/articles/")[2], why) for source, why in rows(out, "FROM skipped")] == [
        ("fatal.xml", "the parser failed on it (segmentation fault)"),
        ("light.xml", "the evidence stage failed on it (segmentation fault)"),
        (f"citations of {IMAGING}", "the linkage stage failed on them (ZeroDivisionError: division by zero)"),
    ]
    assert "Articles: 3," in result.stdout and "Skipped: 3" in result.stdout


def test_a_skipped_article_is_in_no_other_table_and_has_no_page(faulty):
    out, *_ = faulty
    tables = contents(out)
    references = tables.pop("bibliography")  # which still give its PMCID
    assert LIGHT not in {row[0] for row in references}
    assert [name for name, table in tables.items() if LIGHT in str(table)] == []
    assert len(list((out / "report" / "articles").iterdir())) == 3


def test_references_to_a_skipped_article_say_so_and_the_others_keep_their_links(faulty, example_run):
    out, *_ = faulty
    references = "SELECT article_id, position FROM bibliography WHERE {} ORDER BY ALL"
    expected = rows(example_run, references.format(f"cited_article_id = '{LIGHT}'"))
    assert expected and rows(out, references.format("status = 'skipped'")) == expected
    linked = (
        "SELECT citation_id FROM citation_checks JOIN citations USING (citation_id) WHERE {} ORDER BY ALL"
    )
    spared = f"cited_article_id NOT IN ('{LIGHT}', '{IMAGING}') AND NOT starts_with(sentence_id, '{LIGHT}')"
    expected = rows(example_run, linked.format(spared))
    assert expected and rows(out, linked.format("true")) == expected


def test_a_run_whose_only_article_fails_keeps_the_last_store(faulty):
    out, _, run = faulty
    before = contents(out)
    failed = run("articles/light.xml", check=False)
    assert failed.returncode == 1 and "the evidence stage failed on it" in failed.stderr
    assert contents(out) == before
