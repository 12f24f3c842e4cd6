import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.text.abbreviations import find_abbreviations, find_definitions


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We ran a polymerase chain reaction (PCR).", {"PCR": "polymerase chain reaction"}),
        ("Odds ratios (ORs; two-sided) are given.", {"ORs": "Odds ratios"}),
        ("Levels of interleukin 6 (IL-6) rose.", {"IL-6": "interleukin 6"}),
        ("We used MRI (magnetic resonance imaging) twice.", {"MRI": "magnetic resonance imaging"}),
        ("It fell (hazard ratio [HR] 0.5).", {"HR": "hazard ratio"}),
        ("We took the area under the curve (AUC).", {"AUC": "area under the curve"}),
        ("We ran an analysis of the variance (ANOVA).", {"ANOVA": "analysis of the variance"}),
        ("İzmir saw heart failure (HF).", {"HF": "heart failure"}),
    ],
)
def test_a_definition_gives_its_short_and_long_form(text, expected):
    assert find_abbreviations(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "The lesion was felt (left).",
        "Few findings agree in group 2 (Fig 2).",
        "It was high. Failure (HF) followed.",
        "Cells came from a bank (ATCC).",
        "The pressure was 5 (P = 5).",
        "Growth was measured using a tube (MUT).",
    ],
)
def test_other_brackets_define_nothing(text):
    assert find_abbreviations(text) == {}


def test_the_first_definition_wins():
    assert find_abbreviations("A heart rate (HR) and a hazard ratio (HR).") == {"HR": "heart rate"}


@settings(max_examples=200)
@given(st.lists(st.sampled_from([*"()[];.İ\n\t ", " (HR)", " heart", " rate", " HR", " (heart rate)"])))
def test_offsets_point_at_both_forms(pieces):
    text = "".join(pieces)
    for short, long, short_start, long_start in find_definitions(text):
        assert text.startswith(short, short_start)
        assert text.startswith(long, long_start)
