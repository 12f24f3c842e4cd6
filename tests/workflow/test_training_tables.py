import polars as pl

from pincite.store.load import export_stage
from pincite.tables import CITATIONS


def test_a_corpus_without_internal_citations_exports_an_empty_table(tmp_path):
    files = {"citations": []}
    for name, column in {"articles": "article_id", "live_citations": "citation_id"}.items():
        files[name] = [str(tmp_path / f"{name}.parquet")]
        pl.DataFrame(schema={column: pl.String}).write_parquet(files[name][0])
    export_stage(files, "citations", tmp_path / "out.parquet", tmp_path, 10)
    assert pl.read_parquet(tmp_path / "out.parquet").shape == (0, len(CITATIONS))


def exported(folder, version, most):
    """The articles of `articles` and of `sentences`, out of twenty with two sentences each."""
    ids = [f"PMC{number}~{version * 12}" for number in range(20)]
    tables = {"articles": ids, "sentences": ids * 2}
    files = {name: [str(folder / f"{name}.parquet")] for name in tables}
    for name, rows in tables.items():
        pl.DataFrame({"article_id": rows}).write_parquet(files[name][0])
    for name in tables:
        export_stage(files, name, folder / "out.parquet", folder, most)
        yield pl.read_parquet(folder / "out.parquet")["article_id"].to_list()


def test_training_takes_one_sample_of_a_large_corpus_which_edits_do_not_change(tmp_path):
    articles, sentences = exported(tmp_path, "a", 5)
    assert len(set(articles)) == 5
    assert sentences == sorted(articles * 2)
    assert next(exported(tmp_path, "b", 5)) == articles
    assert len(next(exported(tmp_path, "a", 50))) == 20
