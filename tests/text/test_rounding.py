import pytest

from pincite.text.numbers import agrees, find_numbers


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
