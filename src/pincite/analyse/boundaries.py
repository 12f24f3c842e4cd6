"""Where the sentences of scientific prose end. Rules decide, so no model changes a sentence's id."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

Span = tuple[int, int]

# Text that runs on for longer than this is a list or a sequence, and is cut.
LONGEST_SENTENCE = 5000
# Brackets further apart than this are more likely two stray ones than a pair.
_LONGEST_ASIDE = 300
_LOOK = 60

_STOP = re.compile(r"""[.!?。]++["'’”)\]]*+""")
_BRACKET = re.compile(r"[()\[\]]")
_UNTAGGED_MARKER = re.compile(r" ?\[\d[\d,;\s–-]{0,80}\]|(?<=[a-z)]\.)\d{1,3}(?:[,–-]\d{1,3})*(?= [A-Z])")
_MARKER_GAP = re.compile(r" ?[,;–-]? ?")
_PREVIOUS = re.compile(r"(?:(\w+)\s+)?([\w.°/&'’-]+)$")
_NEXT = re.compile(r"""\s+(["'‘“(\[]*)([\w-]+|\S)(\.?)""")
_INITIALS = re.compile(r"(?:[A-Z]\.-?)*[A-Z]")
_DOTTED = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]")
_ITEM_NUMBER = re.compile(r"\s*\(?(?:\d{1,2}(?:\.\d{1,2})*|[A-Za-z]|[ivxIVX]{1,4})\)?\.")
_INLINE_ITEM = re.compile(r"[:;] (?:\d{1,2}|[a-z])\)?\.$")
# An aside that has no sentence of its own to lead into: "... was lower. (Table 2)."
_TRAILING_ASIDE = re.compile(r"\s*\((?!\d[\d.]* [KM]B)[^()]{1,60}\)(?:\.(?=\s)|\.?\s*$)")
# A run-in heading or a list item has no full stop, and a typist sometimes leaves out the space after one.
_OPENER = re.compile(
    r"(?:The|We|This|These|There|It|Our|To|In|An|For|Although|Because|Here|After|All) [a-z]{2}"
)
_BEFORE_OPENER = re.compile(r"(?:[a-z]{4}|[\w.]{4}\))(?:(?<!from|with|sing|that|lled|tled) |\.)$")
# "Table 1 Baseline values" is split as "Table 1. Baseline values" is.
_RUN_IN_LABEL = re.compile(r"\s*(?:(?:Figure|Table|Video) S?\d+|Acknowledge?ments)(?= [A-Z][a-z])")
_PANEL = re.compile(r" [a-z](?:[:)] |\. [A-Z])")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NEVER_LAST = _words(
    "Fig Figs fig figs FIG Eq Eqs eq eqs Eqn eqn e.g E.g eg i.e I.e ie vs Vs v.s cf Cf c.f viz approx Approx "
    "pv cv bv subsp ssp var Dr Drs Prof Mr Mrs Ms St Mt Suppl suppl Supp Tab Ref Refs ref refs "
    "incl Dept Univ Ph"
)
_BEFORE_NUMBERS = _words(
    "Mm Hs No no Nos nos Nr nr Cat cat ca Ca Vol vol pp p Chr chr ver Ver v Exp exp Sect Sec Art "
    "Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec max min Max Min"
)
_SOMETIMES_LAST = _words("al Inc Ltd Co Corp Pty Jr Sr sp spp resp nov gen Biol Chem Natl Acad Sci wt v")
# After one of these, a capital letter is a label rather than an initial.
_LABELLED = _words(
    "vitamin vitamins group groups type types class kappa hepatitis influenza protein kinase factor complex "
    "panel appendix figure table arm grade phase stage site region domain subunit chromosome cyclin model "
    "concanavalin mitomycin actinomycin amphotericin cytochalasin cyclosporin cyclosporine rnase dnase "
    "buffer solution proteinase immunoglobulin polymerase collagen annexin troponin cystatin cathepsin "
    "experiment study strain line lane part section treatment condition cluster genotype allele"
)
_OPENERS = _words(
    "A About According Accordingly Additionally After Again All Also Although Among An Analysis Another Any "
    "As At Based Because Before Besides Both Briefly But By Cells Compared Consequently Consistent "
    "Conversely Data Despite Due During Each Even Few Figure Finally First Following For Four From Further "
    "Furthermore Given Hence Here How However If Importantly In Indeed Instead Interestingly It Its Like "
    "Likewise Many Mice More Moreover Most Neither Nevertheless Next No None Note Of On Once One Only Other "
    "Our Overall Participants Patients Previous Recent Recently Results Samples Second Several Similar "
    "Similarly Since So Some Studies Subjects Subsequently Such Surprisingly Table Taken That The Their Then "
    "There Therefore These They This Those Though Three Thus To Together Two Under Unlike Upon Using Values "
    "We What When Where Whereas Whether Which While With Within Without Yet"
)


def split_sentences(text: str, markers: Sequence[Span] = ()) -> list[Span]:
    """The spans of a paragraph's sentences. Only white space lies outside them, and no marker is cut."""
    in_marker = _mask(len(text), markers)
    in_aside = _mask(len(text), _asides(text))
    unmarked = (end for end in _unmarked_ends(text) if not in_marker[end] and not in_aside[end])
    cuts = sorted({0, *_ends(text, dict(markers), in_marker, in_aside), *unmarked, len(text)})
    labels = (_RUN_IN_LABEL.match(text, start, stop) for start, stop in pairwise(cuts))
    cuts = sorted({*cuts, *(label.end() for label in labels if label and not in_marker[label.end()])})
    spans = (piece for span in pairwise(cuts) for piece in _within_limit(text, *span, in_marker))
    trimmed = (_trim(text, *span) for span in spans)
    return [(start, stop) for start, stop in trimmed if start < stop]


def _mask(length: int, spans: Sequence[Span]) -> bytearray:
    """Nonzero at each offset where a cut would fall strictly inside a span."""
    mask = bytearray(length + 1)
    for start, stop in spans:
        mask[start + 1 : stop] = b"\1" * (stop - start - 1)
    return mask


def _asides(text: str) -> list[Span]:
    opened: list[int] = []
    pairs = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in "([":
            opened.append(bracket.start())
        elif opened and bracket.end() - (start := opened.pop()) <= _LONGEST_ASIDE:
            pairs.append((start, bracket.end()))
    return pairs


def _unmarked_ends(text: str) -> Iterator[int]:
    for opener in _OPENER.finditer(text):
        if _BEFORE_OPENER.search(text, max(0, opener.start() - 12), opener.start()):
            yield opener.start()


def _ends(text: str, markers: dict[int, int], in_marker: bytearray, in_aside: bytearray) -> Iterator[int]:
    start = 0
    for stop in _STOP.finditer(text):
        if stop.start() < start or in_marker[stop.end()] or in_aside[stop.end()]:
            continue
        if _ITEM_NUMBER.fullmatch(text, start, stop.end()):
            continue
        # A marker before a lower-case word is the next sentence's subject: "... rare. [4] found ...".
        for end in dict.fromkeys((_after_markers(text, stop.end(), markers), stop.end())):
            if not in_marker[end] and _is_end(text, stop, end):
                yield (start := end)
                break
            if not _starts_lower(text, end):
                break


def _after_markers(text: str, end: int, markers: dict[int, int]) -> int:
    """The end of the run of citation markers that follows a full stop."""
    at = end
    while True:
        at += text.startswith(" ", at) and at not in markers
        # "Smith et al. (2004)" is tagged as a marker too, and opens a sentence.
        if markers.get(at, 0) > at and (text[at] in "[(" or not text[at - 1].isspace()):
            end = markers[at]
        elif untagged := _UNTAGGED_MARKER.match(text, at):
            end = untagged.end()
        else:
            return end
        at = gap.end() if (gap := _MARKER_GAP.match(text, end)) else end


def _starts_lower(text: str, at: int) -> bool:
    return text[at : at + 3].lstrip()[:1].islower()


def _is_end(text: str, stop: re.Match[str], end: int) -> bool:
    if stop[0][0] == "。":
        return True
    following = _NEXT.match(text, end)
    if not following or _TRAILING_ASIDE.match(text, end):
        return False
    bracket, word, dot = following.groups()
    if word in ",;:.)]=±%&":
        return False
    # "mRNA", "p53" and "β-actin" can open a sentence.
    is_plain_lower = word.isascii() and word.isalpha() and word.islower()
    if stop[0] != ".":
        return not is_plain_lower and not (bracket and word[0].isdigit())
    before = text[max(0, stop.start() - _LOOK) : stop.start()]
    previous = _PREVIOUS.search(" ".join(before.rsplit(None, 2)[-2:])) if before[-1:].strip() else None
    label, last = previous.groups("") if previous else ("", "")
    if last in _NEVER_LAST or _INLINE_ITEM.search(before[-5:] + "."):
        return False
    if last in _BEFORE_NUMBERS and not label.isdigit() and (word in "#Nno" or re.search(r"\d", word)):
        return False
    is_opener = word in _OPENERS and not dot
    if _INITIALS.fullmatch(last):
        is_label = len(last) == 1 and (label.lower() in _LABELLED or label.isdigit())
        is_panel = bracket == "(" and len(word) == 1 and word.isalpha()
        return is_opener or is_panel or (word[0].isupper() and (is_label or _is_common(word, text, end)))
    if last in _SOMETIMES_LAST or _DOTTED.fullmatch(last):
        return not bracket and (is_opener or (word.istitle() and _is_common(word, text, end)))
    if is_plain_lower and not bracket:
        # An abbreviation that is not listed is short.
        return end == stop.end() and ((len(last) > 5 and last.isalpha()) or bool(_PANEL.match(text, end)))
    return True


def _is_common(word: str, text: str, at: int) -> bool:
    """Whether a capitalised word is no surname, by its form or because it is nearby in lower case."""
    if len(word) < 2:
        return False
    return (
        word.isupper()
        or any(map(str.isdigit, word))
        or word.endswith(("tion", "tions", "ally", "ively"))
        or f" {word.lower()} " in text[max(0, at - 1000) : at + 1000]
    )


def _within_limit(text: str, start: int, stop: int, in_marker: bytearray) -> Iterator[Span]:
    while stop - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        gaps = (text.rfind(gap, limit - LONGEST_SENTENCE // 2, limit) + 1 for gap in ("; ", " "))
        cut = in_marker.find(0, next(filter(None, gaps), limit))
        yield start, cut
        start = cut
    yield start, stop


def _trim(text: str, start: int, stop: int) -> Span:
    piece = text[start:stop]
    return stop - len(piece.lstrip()), start + len(piece.rstrip())
