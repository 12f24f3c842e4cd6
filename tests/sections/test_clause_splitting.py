import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.sections.clauses import clause_starts


def split(parse):
    """`parse` is words written token/head/label."""
    words, heads, deps = zip(*(word.split("/") for word in parse.split()), strict=True)
    starts = clause_starts(words, [int(head) for head in heads], deps)
    return [" ".join(words[start:stop]) for start, stop in zip(starts, [*starts[1:], None], strict=True)]


@pytest.mark.parametrize(
    ("parse", "clauses"),
    [
        (
            "Mice/1/nsubj died/1/ROOT ,/1/punct but/1/cc rats/5/nsubj lived/1/conj ./1/punct",
            ["Mice died ,", "but rats lived ."],
        ),
        (
            "Although/2/mark mice/2/nsubj died/5/advcl ,/5/punct rats/5/nsubj lived/5/ROOT",
            ["Although mice died ,", "rats lived"],
        ),
        (
            "We/1/nsubj show/1/ROOT that/4/mark mice/4/nsubj carry/1/ccomp genes/4/dobj "
            "which/8/nsubjpass are/8/auxpass silenced/5/relcl",
            ["We show", "that mice carry genes", "which are silenced"],
        ),
        (
            "Mice/1/nsubj died/4/ccomp ;/4/punct there/4/expl were/4/ROOT none/4/attr",
            ["Mice died ;", "there were none"],
        ),
        (
            "Mice/1/nsubj died/1/root and/5/cc rats/5/nsubj:pass were/5/aux:pass spared/1/conj",
            ["Mice died", "and rats were spared"],
        ),
    ],
    ids=["coordinated", "fronted", "nested", "semicolon", "universal labels"],
)
def test_each_predicate_with_its_own_subject_is_a_clause(parse, clauses):
    assert split(parse) == clauses


@pytest.mark.parametrize(
    "parse",
    [
        "We/1/nsubj bred/1/ROOT and/1/cc weighed/1/conj mice/3/dobj",
        "We/1/nsubj bred/1/ROOT mice/1/dobj to/4/aux map/1/advcl genes/4/dobj",
        "Mice/3/nsubj that/2/nsubj ate/0/relcl grew/3/ROOT",
        "Mice/1/nsubj grew/1/ROOT (/4/punct two/4/nsubj died/1/parataxis )/4/punct fast/1/advmod",
        "A/2/det randomised/2/amod trial/2/ROOT",
    ],
    ids=["shared subject", "infinitive", "inside the subject", "in brackets", "no verb"],
)
def test_a_sentence_stays_whole_unless_both_sides_are_clauses(parse):
    assert len(split(parse)) == 1


@settings(max_examples=150)
@given(st.data(), st.integers(1, 12))
def test_clauses_cover_the_sentence_whatever_the_parse(data, size):
    def column(values):
        return data.draw(st.lists(st.sampled_from(values), min_size=size, max_size=size))

    words, deps = column(["a", "b", ",", "(", ")"]), column(["nsubj", "ccomp", "conj", "cc", "ROOT"])
    starts = clause_starts(words, column(range(size)), deps)
    assert starts[0] == 0
    assert starts == sorted(set(starts))
    assert starts[-1] < size
