"""Numbers in prose, and whether one could be a rounding of another. Signs are ignored."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pincite.text.markers import DASHES, Markers, find_markers, marker_spans


class Number(NamedTuple):
    text: str
    start: int
    stop: int
    value: float
    # The place of the last digit: 0.01 for "3.10", 1 for "250".
    step: float
    # "%", or the word that follows, in lower case and without a plural "s"; "" if there is none.
    unit: str = ""
    # "about" or "bound" ("p < 0.05", "over 90%"); "" for a figure given as exact.
    hedge: str = ""


_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {word: value for value, word in enumerate(_SMALL.split())}
_SPELLED |= {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALE = "|".join(_SCALES)
_BELOW_100 = (
    rf"(?:(?:{_TENS.replace(' ', '|')})(?:[{DASHES} ](?:{'|'.join(_SMALL.split()[1:10])})\b)?"
    rf"|{'|'.join(reversed(_SMALL.split()))})"
)
_IN_WORDS = re.compile(
    rf"\b(?=[zotfsen]){_BELOW_100}"
    rf"(?:(?:[{DASHES} ](?:{_SCALE})){{1,2}}(?:,?(?:[ -]and)?[{DASHES} ]{_BELOW_100})?){{0,3}}(?=\b|fold)",
    re.IGNORECASE,
)
_SPELLED_WORD = re.compile("|".join(sorted([*_SPELLED, *_SCALES], key=len, reverse=True)), re.IGNORECASE)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺−–", "0123456789-+--")
_POWER = r"[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}|\^[-−–]?[0-9]{1,3}"
_IN_DIGITS = re.compile(
    rf"""(?=[0-9.])(?:
      10(?P<power>{_POWER})
    | (?P<digits>
          [1-9][0-9]{{0,2}}(?:[,'’\s][0-9]{{3}}){{1,5}}(?![0-9])(?:[.·][0-9]+)?
        | 0,[0-9]+ | [0-9]+,[0-9]{{1,2}}(?=\s?%)
        | [0-9]+(?:[.·][0-9]+)?
        | (?<![\w.)%])\.[0-9]+
      )
      (?:\s?[×x*·]\s?10(?P<exponent>{_POWER}|[-−–][0-9]{{1,3}})
        | [eE](?P<e>[-−–+]?[0-9]{{1,3}})\b
        | \s(?P<scale>{_SCALE})\b
      )?)""",
    re.VERBOSE,
)
_PLAIN = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_DECIMAL_COMMA = re.compile(r"(?<![0-9,.])[0-9]+,[0-9]+(?!,?[0-9])")
_UNIT = re.compile(rf"[{DASHES}\s]?(%|per ?cent\b|°?[^\W\d_]+)")
_HEDGE = re.compile(
    r"(?:(?P<bound>[<>≤≥⩽⩾]=?|\b(?:over|under|above|below|than|up to|at least|at most|exceed\w*))"
    r"|[~∼≈]|\b(?:about|around|approx[\w.]+|nearly|almost|roughly|some|ca\.|close to|estimated))\s*$",
    re.IGNORECASE,
)

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?"
)
_DAY = r"[0-3]?\d(?:st|nd|rd|th)?\b"
_LABEL = (
    r"(?i:fig(?:ure)?s?|tables?|files?|eq(?:uation)?s?|refs?|sections?|chapters?|appendix|types?|phases?"
    r"|stages?|grades?|class(?:es)?|groups?|arms?|experiments?|version|chromosomes?|exons?|introns?"
    r"|serotypes?|genotypes?|clades?|strains?|no|number|id|identifier|ISRCTN|NCT|PMID|EC|EudraCT)"
)
_NO_QUANTITY = re.compile(
    rf"""
      (?:https?://|www\.|\b10\.\d{{4,}}/)\S+
    | \b(?:{_DAY}(?:\s?(?:[{DASHES}]|to|and)\s?{_DAY})?\s(?:of\s)?{_MONTH}|{_MONTH}\s{_DAY})
    | \b\d{{1,2}}[/.]\d{{1,2}}[/.](?:19|20)\d\d\b
    | \b\d\d?[:∶](?:00\b(?![\d,])|\d\d(?=\s?(?:[ap]\.?m|h\b|hrs)))
    | (?<![\d.,])(?<!=\s)(?<!=)(?:1[89]|20)\d\d(?:[{DASHES}/]\d{{1,4}}){{0,2}}(?![.,]?\d)
        (?!\s?(?:%|(?:patients|participants|subjects|women|men|children|adults|cases|genes|mg|g|ml|bp)\b))
    | \b\d++(?:\.\d++){{2,}}
    | \b{_LABEL}[.:]?\s\#?\d++(?:\.\d++)?+(?:(?:,\s|\sand\s|\sor\s|[{DASHES}/])\d\b)*+(?!\s?%)
    | \b(?:9[059]|80)\s?%?\s?(?:C\.?I|CrI|UI|[Cc]onfidence|[Cc]redible|[Uu]ncertainty)
    | \bCI\s?95
    | (?<!\S)\(?\d\)(?=\s[^\W\d])
    # A name with digits in it: "p53", "IL-6", "rs1801133", "5-HT", "16S", "1,25-dihydroxy".
    | (?<![^\W\d_])(?![x×]\s?\d)(?:[^\W\d_]++[{DASHES}_]?|\#)\d[\w]*+(?:[.,/:{DASHES}]\d\w*+)*
    | \b\d{{1,4}}(?:,\d\d?){{0,4}}
        (?:[{DASHES}](?:[A-Z]{{2}}|[a-z]{{9}}|[α-ω])|[A-JN-Z](?![a-z])|['′’](?!\d)|(?:st|nd|rd|th)\b)
    """,
    re.VERBOSE,
)
# No double holds a longer run of digits, and no measurement needs one.
_LONGEST = 30
_SLACK = 1 + 1e-9


def find_numbers(text: str, markers: Markers = ()) -> list[Number]:
    """The quantities that a text states, in digits or in words, in order.

    Dates, identifiers, labels ("Table 2", "type 1"), confidence levels and citation markers are left out,
    whether or not the markers are given. So is "one", which is mostly a pronoun.
    """
    numbers = [*_in_digits(text), *(number for number in _in_words(text) if number.value > 1)]
    if not numbers:
        return []
    ignored = bytearray(len(text))
    others = (match.span() for match in _NO_QUANTITY.finditer(text))
    for start, stop in (*marker_spans(markers), *find_markers(text), *others):
        ignored[start:stop] = b"\1" * len(ignored[start:stop])
    kept = (_in_context(number, text) for number in numbers if not ignored[number.start])
    return sorted(kept, key=lambda number: number.start)


def possible_numbers(text: str, markers: Markers = ()) -> list[Number]:
    """Every reading of every number outside the markers: what to search before calling a number absent.

    "12,345" gives 12345, 12.345, 12 and 345. Units and hedges are not read.
    """
    for start, stop in marker_spans(markers):
        text = text[:start] + " " * (stop - start) + text[stop:]
    numbers = list(_in_words(text))
    for number in _in_digits(text):
        numbers.append(number)
        if not _PLAIN.fullmatch(number.text):
            numbers += [_read(part, part[0]) for part in _PLAIN.finditer(text, number.start, number.stop)]
    commas = (match for match in _DECIMAL_COMMA.finditer(text) if len(match[0]) <= _LONGEST)
    return numbers + [_read(match, match[0].replace(",", ".")) for match in commas]


def _read(match: re.Match[str], digits: str, power: int = 0) -> Number:
    places = len(digits.partition(".")[2])
    return Number(match[0], *match.span(), float(f"{digits}e{power}"), float(f"1e{power - places}"))


def _in_digits(text: str) -> Iterator[Number]:
    for match in _IN_DIGITS.finditer(text):
        digits = match["digits"] or "1"
        if match.lastgroup == "digits" and digits.isdigit():
            power = 0
        else:
            is_decimal_comma = digits.startswith("0,") or "," in digits[-3:]
            digits = re.sub(r"[,'’\s]", "." if is_decimal_comma else "", digits.replace("·", "."))
            exponent = match["power"] or match["exponent"] or match["e"] or "0"
            power = int(exponent.translate(_SUPERSCRIPTS).lstrip("^"))
            power += len(str(_SCALES.get(match["scale"], 1))) - 1
        if len(digits) <= _LONGEST and abs(power) < 270:
            yield _read(match, digits, power)


def _in_words(text: str) -> Iterator[Number]:
    for match in _IN_WORDS.finditer(text):
        total = part = 0
        for word in map(str.lower, _SPELLED_WORD.findall(match[0])):
            if word == "hundred":
                part *= 100
            elif word in _SCALES:
                total, part = total + part * _SCALES[word], 0
            else:
                part += _SPELLED.get(word, 0)
        yield Number(match[0], *match.span(), float(total + part), 1.0)


def _in_context(number: Number, text: str) -> Number:
    unit = match[1].lower() if (match := _UNIT.match(text, number.stop)) else ""
    unit = "%" if unit in ("percent", "per cent") else unit.removesuffix("s") or unit
    hedge = _HEDGE.search(text, max(0, number.start - 15), number.start)
    return number._replace(unit=unit, hedge=("bound" if hedge["bound"] else "about") if hedge else "")


def _tolerance(number: Number) -> float:
    """How far from a number the value that was rounded to give it can be."""
    step, digits = number.step, round(number.value / number.step)
    # Final zeros may be rounding: "1,200" for 1,187, but only "about 50" for 47.
    may_be_round = step >= 1 and (number.hedge or digits >= 1000)
    while may_be_round and digits >= (10 if number.hedge else 100) and digits % 10 == 0:
        step, digits = step * 10, digits // 10
    return step / 2 * _SLACK


def _scalings(number: Number) -> tuple[float, ...]:
    """A percentage may be given as a proportion, and the reverse."""
    if number.value / number.step < 10:
        return (1,)
    return (1, 0.01) if number.unit == "%" else (1, 100) if number.value < 1 else (1,)


def agrees(stated: Number, found: Number) -> bool:
    """Whether `stated` is a rounding of `found`, or `found`, with two digits or more, a rounding of it."""
    for scaling in _scalings(stated):
        gap = abs(stated.value * scaling - found.value)
        if gap <= _tolerance(stated) * scaling:
            return True
        if found.value / found.step > 9.5 and gap <= found.step / 2 * _SLACK:
            return True
    return False


class NumberIndex:
    """The numbers of many texts, searchable by value."""

    def __init__(self, texts: Iterable[Iterable[Number]]) -> None:
        self._entries = sorted(
            ((number, row) for row, numbers in enumerate(texts) for number in numbers),
            key=lambda entry: entry[0].value,
        )
        self._values = [number.value for number, _ in self._entries]

    def matches(self, stated: Number) -> Iterator[tuple[Number, int]]:
        """Each number that agrees with this one, and the index of its text."""
        for scaling in _scalings(stated):
            # Rounding to two digits moves a value by at most 5%.
            value, reach = stated.value * scaling, max(_tolerance(stated), stated.value * 0.06) * scaling
            for at in range(bisect_left(self._values, value - reach), len(self._values)):
                if self._values[at] > value + reach:
                    break
                if agrees(stated, self._entries[at][0]):
                    yield self._entries[at]

    def __contains__(self, stated: Number) -> bool:
        return next(self.matches(stated), None) is not None
