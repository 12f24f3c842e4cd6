import json
import os
from pathlib import Path

from acquire.fake_services import FakeServices, Paper
from commands import EXAMPLES, pincite, rows, rules_run


def paper(number, name, **options):
    xml = (EXAMPLES / f"{name}.xml").read_bytes()
    return Paper(f"PMC9900000{number}", doi=f"10.5555/example.{name}", xml=xml, **options)


def test_one_papers_bibliography_is_checked_and_a_failed_download_is_tried_again(tmp_path):
    def run():
        options = ["--follow", "references", "--preset", "fast", "--config", "own.yaml"]
        return pincite("run", "pmc99000004", *options, cwd=tmp_path, env=environment)

    def statuses():
        return rows(
            tmp_path / "results",
            "SELECT status, retraction FROM bibliography WHERE article_id LIKE '%review'",
        )

    environment = {**os.environ, "PINCITE_CACHE": str(tmp_path / "cache")}
    with FakeServices() as services:
        services.add(paper(1, "light"), paper(2, "imaging", retracted=True), paper(4, "review"))
        services.add(Paper("PMC99000003", doi="10.5555/example.melatonin"))
        (tmp_path / "own.yaml").write_text(json.dumps({"acquire": services.settings}))
        services.fail("PMC99000001", 503)
        assert "could not be downloaded: 1" in run().stdout
        assert statuses()[1] == ("download failed", "not checked")
        services.recover()
        summary = run().stdout
    assert "References: linked 2, " in summary and "not open access 1" in summary
    assert Path(summary.rpartition("Page: ")[2].strip()).is_file()
    assert statuses()[:4] == [
        ("linked", "retracted"),
        ("linked", "not retracted"),
        ("not open access", "not checked"),
        ("not found", "not checked"),
    ]
    assert rules_run(run()) == set()
