import hashlib
import shutil
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import pairwise

import pytest
from acquire.fake_services import Paper, Reply, offline_settings

from pincite.acquire.service import retry_after
from pincite.acquire.settings import AcquireSettings
from pincite.acquire.single import fetch_article
from pincite.errors import PinciteError
from pincite.locations import cache_folder


def xml(text):
    return f"<article><front/><body><p>{text}</p></body></article>".encode()


def paper(number, **more):
    known = {"pmid": f"900000{number}", "doi": f"10.1000/P{number}", "xml": xml(f"Paper {number}.")}
    return Paper(f"PMC{number}", **known | more)


def statuses(gathering):
    return dict(gathering.lookups.select("identifier", "status").rows())


def test_one_article_named_three_ways_is_downloaded_once(services, online):
    services.add(paper(1, licence=None))
    result = online("pmc1", "PMID: 9000001", "https://doi.org/10.1000/p1")
    assert [document.data for document in result.documents] == [xml("Paper 1.")]
    assert result.lookups.rows() == [(i, "fetched", "PMC1") for i in ("PMC1", "9000001", "10.1000/p1")]
    assert result.downloads.select("pmcid", "version", "sha256", "is_retracted", "licence").rows() == [
        ("PMC1", 1, hashlib.sha256(xml("Paper 1.")).hexdigest(), False, None)
    ]
    assert len(services.asked(".xml")) == 1


def test_a_longer_pmcid_is_not_taken_for_a_version(services, online):
    services.add(paper(1, xml=None), paper(12))
    assert statuses(online("PMC1")) == {"PMC1": "not open access"}


def test_the_latest_version_that_is_not_a_manuscript_wins(services, online):
    later = [(xml(f"Version {number}."), number == 11) for number in range(2, 12)]
    services.add(paper(1, later=later), paper(2, manuscript=True, later=[(xml("Second draft."), True)]))
    result = online("PMC1", "PMC2")
    assert [document.data for document in result.documents] == [xml("Version 10."), xml("Second draft.")]
    assert result.downloads["is_manuscript"].to_list() == [False, True]


def test_retraction_is_unknown_for_an_article_that_only_europe_pmc_has(services, online):
    services.add(paper(1, retracted=True), paper(2), paper(3, xml=None, europepmc_xml=xml("Three.")))
    assert online("PMC1", "PMC2", "PMC3").downloads["is_retracted"].to_list() == [True, False, None]


def test_closed_and_unknown_articles_are_told_apart(services, online):
    services.add(
        paper(1, xml=None), paper(2, xml=None, closed_status=500), Paper(pmid="9000003", doi="10.1000/c")
    )
    result = online("PMC1", "9000002", "9000003", "10.1000/c", "9000004", "10.1000/none")
    assert list(statuses(result).values()) == ["not open access"] * 4 + ["not found"] * 2
    assert result.skipped["source"].to_list()[:2] == ["PMC1", "PMID 9000002"]
    assert not result.incomplete
    assert len(services.asked("PMC2/fullTextXML")) == 2


def test_the_converter_gets_at_most_200_identifiers_of_one_kind_and_the_email(services, online):
    online(*range(7000001, 7000251), "10.1000/a", email="me@example.org")
    sent = [request.params for request in services.asked("idconv")]
    assert [len(params["ids"].split(",")) for params in sent] == [200, 50, 1]
    assert {params["email"] for params in sent} == {"me@example.org"}


def test_a_batch_that_the_converter_refuses_is_looked_up_in_europe_pmc(services, online):
    services.add(paper(1))
    services.fail("idconv", 400)
    assert online("10.1000/p1").names == ["PMC1.xml"]


@pytest.mark.parametrize(
    ("fragment", "reply"),
    [
        ("prefix=PMC1.", 503),
        ("prefix=PMC1.", Reply(body=b"<html><body>Please sign in</body></html>")),
        ("PMC1.1.json", Reply(body=b"{")),
        ("PMC1.1.json", 404),
        ("PMC1.1.xml", Reply(body=xml("Garbled."))),
        ("PMC1.1.xml", Reply(body=b"<article>", cut_short=True)),
        ("idconv", 429),
        ("idconv", 403),
    ],
)
def test_a_failure_is_reported_and_tried_again_on_the_next_run(services, online, fragment, reply):
    services.add(paper(1), paper(2))
    services.fail(fragment, reply)
    first = online("9000001", "PMC2")
    assert (first.names, first.incomplete, statuses(first)["9000001"]) == (["PMC2.xml"], True, "failed")
    assert "failed" in first.skipped["reason"][0]
    services.recover()
    second = online("9000001", "PMC2")
    assert (second.names, second.incomplete) == (["PMC1.xml", "PMC2.xml"], False)


def test_an_outage_at_europe_pmc_is_not_read_as_not_found_or_closed(services, online):
    services.add(paper(1, xml=None))
    services.fail("epmc", 503)
    assert statuses(online("PMC1", "9000009")) == {"PMC1": "failed", "9000009": "failed"}


def test_a_doi_that_europe_pmc_rejects_does_not_fail_its_batch(services, online):
    services.add(Paper(doi="10.1000/closed"))
    assert statuses(online("10.1000/closed", "10.1000/a(b", "10.1000/none")) == {
        "10.1000/closed": "not open access",
        "10.1000/a(b": "failed",
        "10.1000/none": "not found",
    }


def test_retries_are_bounded_and_outlast_a_passing_fault(services, online):
    services.add(paper(1), paper(2))
    services.fail("PMC1.1.xml", 500, times=2)
    services.fail("PMC2.1.xml", 500)
    assert online("PMC1", "PMC2", attempts=3).names == ["PMC1.xml"]
    assert len(services.asked("PMC2.1.xml")) == 3


def test_a_service_that_keeps_failing_is_left_alone(services, online):
    services.fail("/pmc/", 503)
    result = online(*(f"PMC{number}" for number in range(1, 201)), attempts=2)
    assert set(statuses(result).values()) == {"failed"}
    assert len(services.requests) < 40


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves only when the client sleeps."""

    class Clock:
        now = 0.0

        def monotonic(self):
            return self.now

        def sleep(self, seconds):
            self.now += seconds + 1e-9

    fake = Clock()
    monkeypatch.setattr("pincite.acquire.service._PACES", {})
    for module in ("pincite.acquire.service", "acquire.fake_services"):
        monkeypatch.setattr(f"{module}.time", fake)


@pytest.mark.usefixtures("clock")
def test_requests_keep_to_the_rate_and_wait_as_retry_after_says(services, online):
    services.add(paper(1))
    services.fail("PMC1.1.json", Reply(429, headers={"Retry-After": 7}), times=1)
    assert online("PMC1", pmc_rate=2).names == ["PMC1.xml"]
    assert [b.time - a.time for a, b in pairwise(services.requests)] == pytest.approx([0.5, 7, 0.5])


def test_a_wait_of_an_hour_fails_now_instead(services, online):
    services.fail("/pmc/", Reply(503, headers={"Retry-After": 3600}))
    assert "3600 seconds" in online("PMC1").skipped["reason"][0]
    assert len(services.requests) == 1


def test_retry_after_may_be_a_date_or_nonsense():
    tomorrow = format_datetime(datetime.now(UTC) + timedelta(days=1))
    assert retry_after(tomorrow) == pytest.approx(86400, rel=0.01)
    assert retry_after("soon") == retry_after("Mon, 01 Jan 2001 00:00:00 GMT") == 0


def test_a_reply_past_the_size_limit_is_refused(services, online):
    services.add(paper(1, xml=xml("long " * 1000)))
    assert "max_file_mb" in online("PMC1", max_file_mb=0.002).skipped["reason"][0]


@pytest.mark.parametrize("asked", [{"sources": ["PMC1"]}, {"sources": ["10.1000/a"]}, {"query": "owls"}])
def test_with_no_network_the_error_says_so(offline, asked):
    with pytest.raises(PinciteError, match=r"cannot reach 127\.0\.0\.1.*check the network"):
        offline(*asked.get("sources", []), query=asked.get("query"))


def test_a_rerun_uses_the_recorded_corpus_offline_until_refreshed(services, online, offline):
    services.add(first := paper(1, words="owls"))
    before = online("9000001", "9000005", query="owls")
    first.later = [(xml("Revised."), False)]
    services.add(paper(2, words="owls"))
    again = offline("9000001", "9000005", query="owls")
    assert again.documents == before.documents
    assert again.lookups.equals(before.lookups)
    refreshed = online("9000001", query="owls", refresh=True)
    assert [document.data for document in refreshed.documents] == [xml("Revised."), xml("Paper 2.")]
    assert offline("9000001", query="owls").documents == refreshed.documents


def test_refreshing_with_no_network_leaves_the_record_whole(services, online, offline):
    services.add(paper(1))
    online("PMC1")
    with pytest.raises(PinciteError, match="cannot reach"):
        offline("PMC1", refresh=True)
    assert offline("PMC1").names == ["PMC1.xml"]


def test_offline_a_recorded_corpus_goes_on_without_a_new_identifier(services, online, offline):
    services.add(paper(1))
    online("PMC1")
    result = offline("PMC1", "PMC2")
    assert (result.names, result.incomplete) == (["PMC1.xml"], True)
    assert "cannot reach" in result.skipped["reason"][0]


def test_a_run_killed_while_writing_its_record_resumes(services, online, offline, record):
    services.add(paper(1), paper(2))
    online("PMC1")
    online("PMC2")
    record.write_bytes(record.read_bytes()[:-30])
    services.requests.clear()
    assert online("PMC1", "PMC2").names == ["PMC1.xml", "PMC2.xml"]
    assert [request.path for request in services.requests] == ["/pmc/", "/pmc/PMC2.1/PMC2.1.json"]
    assert offline("PMC1", "PMC2").names == ["PMC1.xml", "PMC2.xml"]


def test_a_damaged_cache_is_refilled_with_the_recorded_version(services, online):
    services.add(first := paper(1))
    online("PMC1")
    first.later = [(xml("Revised."), False)]
    next(cache_folder().rglob("*.xml")).write_bytes(b"<art")
    assert online("PMC1").documents[0].data == xml("Paper 1.")


def test_a_version_that_changed_in_place_is_not_swapped_in_silently(services, online):
    services.add(first := paper(1))
    online("PMC1")
    first.xml = xml("Corrected.")
    shutil.rmtree(cache_folder())
    assert "--refresh" in online("PMC1").skipped["reason"][0]
    assert online("PMC1", refresh=True).documents[0].data == xml("Corrected.")


@pytest.mark.parametrize("repeat_last_cursor", [False, True])
def test_a_search_is_paged_to_its_end_or_its_limit(services, online, repeat_last_cursor):
    services.page_size, services.repeat_last_cursor = 2, repeat_last_cursor
    services.add(paper(9, words="owls", xml=None), paper(8), *(paper(n, words="owls") for n in range(1, 6)))
    assert online(query="owls").names == [f"PMC{number}.xml" for number in range(1, 6)]
    assert len(services.asked("search")) == 3
    assert online(query="owls", limit=3).names == ["PMC1.xml", "PMC2.xml", "PMC3.xml"]


def test_a_sort_order_stays_outside_the_brackets(services, online):
    online(query="owls OR bats sort_date:y")
    assert services.requests[0].params["query"] == "(owls OR bats) AND OPEN_ACCESS:y sort_date:y"


@pytest.mark.parametrize("query", ["(owls", '"owls'])
def test_a_rejected_query_is_an_error_not_an_empty_corpus(online, query):
    with pytest.raises(PinciteError, match="rejected the query"):
        online(query=query)


def test_a_query_with_no_hits_says_so(online):
    assert online(query="dragons").skipped.rows() == [('query "dragons"', "matches no open-access article")]


def test_a_single_article_is_fetched_once_and_a_refusal_is_not_remembered(services):
    services.add(embargoed := paper(1, xml=None))
    settings = AcquireSettings(**services.settings)
    with pytest.raises(PinciteError, match="PMID 9000001: not open access"):
        fetch_article("9000001", settings)
    embargoed.xml = xml("Open now.")
    assert fetch_article("9000001", settings) == ("PMC1.xml", xml("Open now."))
    assert fetch_article("9000001", AcquireSettings(**offline_settings()))[1] == xml("Open now.")
