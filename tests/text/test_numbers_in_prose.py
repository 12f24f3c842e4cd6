import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.text.numbers import NumberIndex, agrees, find_numbers, possible_numbers


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Of 1,204 larvae, 45.2% died (95% CI 41.0-49.5, P = .03).", [1204, 45.2, 41, 49.5, 0.03]),
        ("We used 3 × 10⁵ cells, 10⁻³ M, 1e-5 g and 2.5 million reads.", [3e5, 1e-3, 1e-5, 2.5e6]),
        ("Two hundred and forty-one fish, or twenty-two, ate twofold.", [241, 22, 2]),
        ("One-hundred-twelve fish; one of them was ill.", [112]),
        ("It was 0·05, 0,07 or 12,5% in 10 000 fish.", [0.05, 0.07, 12.5, 10000]),
        ("A 6-month course of 20mg for 2000 patients (n = 1987).", [6, 20, 2000, 1987]),
        ("From 3 March 2009 to June 30, 2011, in the 1990s, on 01/02/2003 at 18:00.", []),
        ("IL-6, p53, rs1801133, 5-HT, 16S rRNA, COVID-19 and NCT00123456 (doi 10.5555/12.34).", []),
        ("Type 2 diabetes is in Tables 3 and 4 [12,14] (Okafor et al., 2004), using R 4.1.2.", []),
    ],
)
def test_quantities_are_read_and_other_digits_are_not(text, values):
    assert [number.value for number in find_numbers(text)] == values


def test_units_and_hedges_are_read():
    numbers = find_numbers("Over 90 percent of about 40 days, or 3 mg")
    assert [(each.unit, each.hedge) for each in numbers] == [("%", "bound"), ("day", "about"), ("mg", "")]


def test_a_tagged_marker_is_no_number():
    assert find_numbers("as before (12)", [(10, 14)]) == possible_numbers("as before (12)", [(10, 14)]) == []


@pytest.mark.parametrize(
    ("stated", "found", "expected"),
    [
        ("45%", "45.2", True),
        ("45.2%", "45", True),
        ("45%", "0.452", True),
        ("45%", "45.6", False),
        ("5.2 mg", "5", False),
        ("0.03", "0.034", True),
        ("0.002", "0.003", False),
        ("1,200 fish", "1,187", True),
        ("50 fish", "47", False),
        ("about 50 fish", "47", True),
        ("3.2 million", "3,214,000", True),
        ("Twelve fish", "n = 12", True),
        ("12.5 mm", "12,5", True),
        ("345 fish", "12,345", True),
    ],
)
def test_numbers_agree_up_to_rounding(stated, found, expected):
    assert (find_numbers(stated)[0] in NumberIndex([possible_numbers(found)])) is expected


@pytest.mark.parametrize(
    ("precise", "rounded", "expected"),
    [
        ("45.4", "45", True),
        ("45.7", "45", False),
        ("44.6", "45", True),
        ("44.3", "45", False),
        ("0.314", "0.31", True),
        ("0.317", "0.31", False),
    ],
)
def test_rounding_reaches_half_a_step_whichever_text_rounds(precise, rounded, expected):
    first, second = find_numbers(f"It weighed {precise} mg, and later {rounded} mg.")
    assert agrees(first, second) is expected
    assert agrees(second, first) is expected


TEXTS = st.lists(
    st.sampled_from([*"0015.,% -e×⁵^", "10", "about ", "two ", "hundred ", "9" * 200]), max_size=20
).map("".join)


@settings(max_examples=300)
@given(TEXTS, TEXTS)
def test_the_index_finds_what_comparing_every_pair_finds(claim, other):
    numbers = possible_numbers(claim) + possible_numbers(other)
    index = NumberIndex([numbers])
    for stated in find_numbers(claim):
        assert claim[stated.start : stated.stop] == stated.text
        assert stated in index
        assert {found for found, _ in index.matches(stated)} == {
            each for each in numbers if agrees(stated, each)
        }
