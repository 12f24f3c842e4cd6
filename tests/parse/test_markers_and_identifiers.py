import pytest
from hypothesis import given
from hypothesis import strategies as st

from pincite.text.identifiers import normal_doi
from pincite.text.markers import find_markers, without_markers


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Fish swim [1, 3-5].", "Fish swim."),
        ("Fish swim (Alpha et al., 2001; van Beta and Gamma 2002a), slowly.", "Fish swim, slowly."),
        ("As Alpha et al. (2001) showed, fish swim.", "As showed, fish swim."),
        ("Fish were caught (May 2001) in [0, 1] hours.", "Fish were caught (May 2001) in [0, 1] hours."),
    ],
)
def test_markers_are_taken_out_of_plain_text(text, plain):
    assert without_markers(text, find_markers(text)) == plain


@given(
    st.from_regex(r"10\.[0-9]{4,5}/[a-z0-9]{1,6}(\([0-9]{2}\))?([.-][a-z0-9]{1,4})?", fullmatch=True),
    st.sampled_from(["{}", "doi:{}.", "(https://doi.org/{})", "[{}],"]),
)
def test_a_doi_is_the_same_however_it_is_printed(doi, form):
    assert normal_doi(form.format(doi.upper())) == doi
