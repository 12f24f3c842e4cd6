import pytest
from acquire.fake_services import Paper

from pincite.acquire.gather import gather
from pincite.acquire.settings import AcquireSettings
from pincite.errors import PinciteError
from pincite.parse.documents import read_document


def ids(tag, identifiers):
    return "".join(f'<{tag} pub-id-type="{kind}">{value}</{tag}>' for kind, value in identifiers.items())


def article(*references, **own):
    entries = "".join(
        f"<ref><element-citation><source>Owls</source>{ids('pub-id', reference)}</element-citation></ref>"
        for reference in references
    )
    return (
        f"<article><front><article-meta>{ids('article-id', own)}</article-meta></front>"
        f"<body><p>Owls hunt at night.</p></body><back><ref-list>{entries}</ref-list></back></article>"
    ).encode()


def paper(number, *references, **more):
    return Paper(f"PMC{number}", str(number), f"10.1000/p{number}", article(*references, pmc=number), **more)


def test_each_reference_gets_a_status_and_following_goes_one_step(services, online):
    cited = [{"pmid": 2}, {"doi": "10.1000/P3"}, {"pmid": 5}, {"doi": "10.1000/unknown"}]
    services.add(paper(1, *cited), paper(2, {"pmid": 4}), paper(3), paper(4), Paper(pmid="5"))
    result = online("PMC1", follow=["references"])
    assert result.downloads.select("pmcid", "via").rows() == [
        ("PMC1", "source"),
        ("PMC2", "references"),
        ("PMC3", "references"),
    ]
    assert result.lookups.rows()[1:] == [
        ("2", "fetched", "PMC2"),
        ("10.1000/p3", "fetched", "PMC3"),
        ("5", "not open access", None),
        ("10.1000/unknown", "not found", None),
    ]
    assert result.skipped.is_empty()


def test_a_reference_with_a_wrong_pmid_is_found_by_its_doi(services, online):
    services.add(paper(1, {"pmid": 99, "doi": "10.1000/p2"}), paper(2))
    assert online("PMC1", follow=["references"]).names == ["PMC1.xml", "PMC2.xml"]


def test_references_without_identifiers_come_from_europe_pmc(services, online):
    services.add(paper(1, {}, cites=("2",)), paper(2), paper(777))
    assert online("PMC1", follow=["references"]).names == ["PMC1.xml", "PMC2.xml"]


def test_citations_of_a_local_file_are_paged_and_recorded(services, online, offline, tmp_path):
    (tmp_path / "mine.xml").write_bytes(article(doi="10.1000/mine"))
    services.page_size = 2
    services.add(Paper(pmid="50", doi="10.1000/mine"), *(paper(n, cites=("50",)) for n in (1, 2, 3)))
    expected = ["mine.xml", "PMC1.xml", "PMC2.xml", "PMC3.xml"]
    assert online(tmp_path, follow=["citations"]).names == expected
    assert offline(tmp_path, follow=["citations"]).names == expected


def test_citations_of_a_closed_article_are_followed(services, online):
    services.add(Paper(pmid="50", doi="10.1000/closed"), paper(1, cites=("50",)))
    assert online("10.1000/closed", follow=["citations"]).names == ["PMC1.xml"]


def test_citations_past_the_limit_are_reported(services, online):
    services.add(paper(1), *(paper(n, cites=("1",)) for n in (2, 3, 4)))
    result = online("PMC1", follow=["citations"], max_citing=2)
    assert result.names == ["PMC1.xml", "PMC2.xml", "PMC3.xml"]
    assert result.skipped.rows() == [
        ("citations of PMC1", "only the first 2 were followed (acquire.max_citing)")
    ]


def test_a_failed_list_of_citations_is_asked_for_again(services, online):
    services.add(paper(1), paper(2, cites=("1",)))
    services.fail("citations", 502)
    assert online("PMC1", follow=["citations"]).incomplete
    services.recover()
    assert online("PMC1", follow=["citations"]).names == ["PMC1.xml", "PMC2.xml"]


def test_local_articles_are_not_mentioned_to_a_service_unless_followed(services, online, tmp_path):
    (tmp_path / "draft.xml").write_bytes(article({"pmid": 2}, doi="10.1000/secret"))
    (tmp_path / "ids.txt").write_text("PMC1\n")
    (tmp_path / "data.csv").write_text("id,count\n1234567,3\n")
    result = online(tmp_path)
    assert (result.names, services.requests) == (["draft.xml"], [])
    assert "name it as a source" in result.skipped["reason"][0]


def test_an_unreadable_or_unidentified_file_does_not_stop_following(online, tmp_path):
    (tmp_path / "broken.xml").write_bytes(b"<article>")
    (tmp_path / "draft.xml").write_bytes(article())
    result = online(tmp_path, follow=["references", "citations"])
    assert result.names == ["broken.xml", "draft.xml"]
    assert result.skipped["reason"].to_list() == ["it has no PMCID, PMID or DOI"]


def test_following_with_no_network_is_an_error(offline, tmp_path):
    (tmp_path / "draft.xml").write_bytes(article({"pmid": 2}))
    with pytest.raises(PinciteError, match="cannot reach"):
        offline(tmp_path, follow=["references"])


def test_own_copies_of_cited_articles_are_added_but_not_followed(services, online, tmp_path):
    (tmp_path / "closed.xml").write_bytes(article({"pmid": 4}, pmid=5))
    services.add(
        paper(1, {"pmid": 2}, {"pmid": 5}), paper(2), paper(3, {"pmid": 4}), paper(4), Paper(pmid="5")
    )
    result = online("PMC1", cited=[str(tmp_path), "PMC3", "PMC9"], follow=["references"])
    assert result.names == ["PMC1.xml", "closed.xml", "PMC3.xml", "PMC2.xml"]
    assert result.skipped["source"].to_list() == ["PMC9"]


def test_a_file_that_crashes_its_parser_does_not_stop_the_following(services, record, tmp_path):
    def read(name, data):
        if name == "odd.xml":
            raise RecursionError
        return read_document(name, data)

    (tmp_path / "odd.xml").write_bytes(article())
    services.add(paper(1, {"pmid": 2}), paper(2))
    settings = AcquireSettings(sources=[str(tmp_path), "PMC1"], follow=["references"], **services.settings)
    assert [document.name for document in gather(settings, record, read)] == [
        "odd.xml",
        "PMC1.xml",
        "PMC2.xml",
    ]
