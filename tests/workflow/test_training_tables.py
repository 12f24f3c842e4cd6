import polars as pl

from pincite.store.load import export_stage
from pincite.tables import CITATIONS


def test_a_corpus_without_internal_citations_exports_an_empty_table(tmp_path):
    files = {"citations": []}
    for name, column in {"articles": "article_id", "live_citations": "citation_id"}.items():
        files[name] = [str(tmp_path / f"{name}.parquet")]
        pl.DataFrame(schema={column: pl.String}).write_parquet(files[name][0])
    export_stage(files, "citations", tmp_path / "out.parquet", tmp_path)
    assert pl.read_parquet(tmp_path / "out.parquet").shape == (0, len(CITATIONS))
