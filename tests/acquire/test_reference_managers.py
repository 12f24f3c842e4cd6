import pytest
from hypothesis import given
from hypothesis import strategies as st

from pincite.acquire.document import Document, Skip
from pincite.acquire.local import read_path
from pincite.acquire.reference_managers import records
from pincite.acquire.settings import AcquireSettings

ABSTRACT = "We counted the voles that owls took by night, as others did before us in doi:10.1000/other."
EXPORTS = {
    "library.ris": f"""TY  - JOUR
AB  - {ABSTRACT}
UR  - https://example.org/doi/10.1000/owl_1/figures
DO  - 10.1000/OWL_1
AN  - 987654
DB  - Embase
ER  -

TY  - JOUR
AN  - 22
C2  - PMC2
DP  - NLM
ER  -
""",
    "library.bib": rf"""% Saved by a reference manager
@comment{{x}}
@article{{owl,
  abstract = {{{ABSTRACT}}},
  DOI = {{10.1000/owl\_1}},
}}
@Article{{vole, pmid = 22, url = "https://pmc.ncbi.nlm.nih.gov/articles/PMC2/"}}
""",
    "library.enw": f"""%0 Journal Article
%X {ABSTRACT}
%R 10.1000/owl_1

%0 Journal Article
%M 22
%2 PMC2
%~ PubMed
""",
}
PUBMED = f"""PMID- 11
LID - S0001 [pii]
LID - 10.1000/owl_1 [doi]
AB  - {ABSTRACT}
CIN - Owls. 2020. PMID: 33

PMID- 22
PMC - PMC2
"""


def read(path, text, **options):
    path.write_text(text, **{"encoding": "utf-8"} | options)
    return list(read_path(path, AcquireSettings()))


@pytest.mark.parametrize("saved", [{}, {"encoding": "utf-8-sig", "newline": "\r\n"}, {"encoding": "utf-16"}])
@pytest.mark.parametrize("suffix", ["", ".txt"])
@pytest.mark.parametrize("name", EXPORTS)
def test_each_record_names_one_article_by_its_own_fields(tmp_path, name, suffix, saved):
    assert read(tmp_path / f"{name}{suffix}", EXPORTS[name], **saved) == [("10.1000/owl_1",), ("PMC2", "22")]


def test_pubmeds_own_format_is_a_list_and_not_an_article(tmp_path):
    assert read(tmp_path / "pubmed-owls-set.txt", PUBMED) == [("11", "10.1000/owl_1"), ("PMC2", "22")]
    [found_in_folder] = read_path(tmp_path, AcquireSettings())
    assert "a list of identifiers" in found_in_folder.reason


def test_a_record_with_no_identifier_is_reported_by_its_line(tmp_path):
    text = "Provider: a publisher\n\nTY  - BOOK\nER  -\n\nTY  - JOUR\nDO  - 10.1000/a\nER  -\nTY  - BOOK\n"
    reason = "this record has no PMCID, PMID or DOI"
    assert read(tmp_path / "a.ris", text) == [
        ("10.1000/a",),
        Skip(f"{tmp_path}/a.ris, line 3", reason),
        Skip(f"{tmp_path}/a.ris, line 9", reason),
    ]


def test_an_article_that_ends_with_its_own_entry_stays_an_article(tmp_path):
    [found] = read(tmp_path / "owls.md", "# Owls\n\n" + f"{ABSTRACT * 9}\n\n" * 3 + EXPORTS["library.bib"])
    assert isinstance(found, Document)


@given(st.lists(st.sampled_from("".join([*EXPORTS.values(), PUBMED]).splitlines()) | st.text(), max_size=30))
def test_any_lines_give_records_in_order_with_at_most_one_identifier_of_a_kind(lines):
    found = list(records("\n".join(lines)))
    assert found == sorted(found) and all(len(identifiers) <= 3 for _, identifiers in found)
