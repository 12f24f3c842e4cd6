import pytest
from acquire.fake_services import Paper
from hypothesis import given
from hypothesis import strategies as st

from pincite.acquire.identifier_lists import is_identifier_list, read_identifier_list
from pincite.acquire.settings import AcquireSettings
from pincite.acquire.sources import absolute_sources, parse_identifier, split_sources
from pincite.errors import PinciteError

SICI = "10.1002/(sici)1097-0258(19980430)17:8<857::aid-sim777>3.0.co;2-e"
SPELLINGS = {
    "PMC123": [
        "pmc123",
        " PMC 123\u200b",
        "PMCID: PMC123.",
        "pmcid:123",
        "PMC123.2",
        "https://pmc.ncbi.nlm.nih.gov/articles/PMC123/#sec2",
        "www.ncbi.nlm.nih.gov/pmc/articles/PMC123/pdf/main.pdf",
        "https://www.ncbi.nlm.nih.gov/pmc/articles/123/",
        "https://europepmc.org/article/PMC/PMC123",
    ],
    "456": [
        "456",
        "PMID:\xa0456",
        "pmid456",
        "https://pubmed.ncbi.nlm.nih.gov/456/?from=x",
        "http://www.ncbi.nlm.nih.gov/pubmed/456",
        "https://europepmc.org/abstract/MED/456",
    ],
    "10.1000/ab.1": [
        "10.1000/AB.1",
        "DOI: 10.1000/ab.1.",
        "<https://doi.org/10.1000%2Fab.1>",
        "dx.doi.org/10.1000/ab.1",
        "https://journals.example.org/article?id=10.1000/ab.1&type=full",
        "https://example.com/doi/10.1000/ab.1/full",
    ],
    SICI: [SICI.upper()],
}


@pytest.mark.parametrize(("normal", "pasted"), [(k, v) for k, values in SPELLINGS.items() for v in values])
def test_identifiers_are_read_as_people_paste_them(normal, pasted):
    assert split_sources([pasted]) == ([], [normal])


@pytest.mark.parametrize("text", ["PMC123.xml", "papers/PMC123", "0", "12.5", "https://example.org/123", ""])
def test_near_misses_are_not_identifiers(text):
    assert parse_identifier(text) is None


@given(
    st.text() | st.from_regex(r"(PMC|10\.1000/|https://doi\.org/10\.1000/)[0-9a-z.()]{0,9}", fullmatch=True)
)
def test_reading_never_fails_and_a_normal_form_is_stable(text):
    read_identifier_list(text)
    is_identifier_list(text)
    if identifier := parse_identifier(text):
        assert parse_identifier(identifier) == identifier


def test_one_argument_may_hold_several_identifiers():
    assert split_sources(["10.1000/a,PMC1; PMID 22", "PMC3 PMC4"])[1] == [
        "10.1000/a",
        "PMC1",
        "22",
        "PMC3",
        "PMC4",
    ]


def test_an_existing_path_wins_over_an_identifier(tmp_path):
    (tmp_path / "2024").mkdir()
    assert absolute_sources(["2024", "2025", "10.1000/a", "gone.xml"], tmp_path) == [
        str(tmp_path / "2024"),
        "2025",
        "10.1000/a",
        str(tmp_path / "gone.xml"),
    ]


def test_a_mistaken_source_is_an_error_that_says_what_was_tried(tmp_path):
    with pytest.raises(PinciteError, match=r"gone\.xml: no such file or folder, and not a PMCID"):
        split_sources([str(tmp_path / "gone.xml")])
    with pytest.raises(PinciteError, match="no PMCID, PMID or DOI in this address"):
        split_sources(["https://example.org/paper"])


def test_the_config_may_give_a_pmid_as_a_number_and_one_value_without_brackets():
    settings = AcquireSettings(sources=[123, "PMC4"], follow="references")
    assert (settings.sources, settings.follow) == (["123", "PMC4"], ["references"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Reading list\n\n# owls\n- PMC1\n2. 10.1000/a # key\n20516115\n", ["PMC1", "10.1000/a", "20516115"]),
        ("PMC1, PMC2;PMC3", ["PMC1", "PMC2", "PMC3"]),
        ("pmid\n123\n20516115.0\n20,516,116\n", ["123", "20516115", "20516116"]),
        ("pmid,doi\n2.0516115E+07,\n#N/A,10.1000/a\n", ["20516115", "10.1000/a"]),
        ("PMC ID\n123\n", ["PMC123"]),
        ('PMID,Title,Year,PMCID,DOI\n11,"Owls, 2",2019,PMC1,10.1000/a\n12,Bats,2020,,\n', ["PMC1", "12"]),
        (
            "Export of May\n\nid;title;doi\n1;Owls;10.1000/a\n;;\n2;Bats;10.1000/b\n",
            ["10.1000/a", "10.1000/b"],
        ),
        ("sep=\t\nnote\tidentifier\nsee PMC9\tPMC1\n", ["PMC1"]),
        ("1,PMC1,2019\n2,PMC2,2020\n", ["PMC1", "PMC2"]),
        ("20516115,Owls at night,2010\n", ["20516115"]),
        ("Ito K. Owls. J Owls. 2019;3:12. doi: 10.1000/a. PMID: 11; PMCID: PMC1.\n", ["PMC1"]),
        (f"{SICI}\n", [SICI]),
    ],
)
def test_a_list_gives_one_article_for_each_entry(text, expected):
    found = read_identifier_list(text)
    assert ([article[0] for article in found.articles], found.problems) == (expected, [])


@pytest.mark.parametrize("text", ["sample,count\nA,1234567\n", "id,weight\n1,20\n2,30\n", "year\n2019\n"])
def test_numbers_that_nothing_marks_as_pmids_are_not_fetched(text):
    assert read_identifier_list(text).articles == []


@pytest.mark.parametrize("start", ["1" * 200_000, "PMC", "PMID", "doi"], ids=len)
def test_a_huge_line_is_one_bad_line(start):
    found = read_identifier_list(f"PMC1\n{start}{' ' * 200_000}x")
    assert (found.articles, [line for line, _ in found.problems]) == ([("PMC1",)], [2])


def test_a_bad_line_is_reported_by_its_number():
    found = read_identifier_list("title,pmid\nOwls,11\nBats,2.05E+07\nMice,\n")
    assert found.articles == [("11",)]
    assert [line for line, _ in found.problems] == [3, 4]
    assert "spreadsheet" in found.problems[0][1]


def test_an_article_whose_references_have_dois_is_not_a_list():
    prose = "Owls hunt at night and rest by day, as many have seen in the woods. " * 20
    references = "".join(f"{n}. Ito K. Owls. doi:10.1000/{n}\n" for n in range(1, 40))
    assert not is_identifier_list(f"Owls\n{prose}\nReferences\n{references}")
    assert not is_identifier_list("Owls\ndoi:10.1000/a\nOwls hunt at night and they rest by day.\n")
    assert is_identifier_list(f"These are the papers that I mean to read this week\n{references}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_a_named_list_is_fetched_however_it_was_saved(services, online, tmp_path, name, encoding):
    services.add(Paper("PMC1", xml=b"<article/>"))
    (tmp_path / name).write_bytes("pmcid,author\r\nPMC1,Müller\r\nPCM2,Ito\r\n".encode(encoding))
    result = online(tmp_path / name)
    assert result.names == ["PMC1.xml"]
    assert result.skipped["source"].to_list() == [f"{tmp_path / name}, line 3"]
