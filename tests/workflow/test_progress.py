from threading import Event

from pincite.cli import progress


def test_a_silence_names_the_jobs_that_have_started_and_not_ended(monkeypatch):
    said, noticed = [], Event()

    def say(message):
        said.append(message)
        if message == "  still running: link citations":
            noticed.set()

    def snakemake():
        yield from ["localcheckpoint acquire:\n", "rule load_store:\n", "Error in rule load_store:\n"]
        yield from ["localrule link_citations:\n"] * 2
        yield from ["Finished jobid: 2 (Rule: link_citations)\n", "Finished jobid: 1 (Rule: acquire)\n"]
        yield "2 of 9 steps (22%) done\n"
        noticed.wait(60)
        yield "pincite: error: the disk is full\n"

    monkeypatch.setattr(progress, "_say", say)
    assert progress.follow(snakemake(), patience=0.01) == "the disk is full"
    assert {"[2/9] acquire", "  still running: link citations"} <= set(said)
