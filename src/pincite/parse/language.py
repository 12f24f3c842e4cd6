"""Tell a text's language by its script and its commonest words."""

import re
from collections import Counter

# Function words, less those that English science also uses ("a", "in", "et", "al", "de novo", "per").
_WORDS = {
    "en": "the of and to is was were with that for are this from by which have been these",
    "es": "el la los las del que y en con por para una se es su fue como más entre",
    "pt": "o os da do das dos que e em com para uma não foi foram na ao são pelo pela",
    "fr": "le la les des du que une est dans pour sur avec qui au aux été sont ont ce",
    "de": "der die das und den von mit ist ein eine für auf wurde wurden nicht bei zu im sich",
    "it": "il la le di che e della delle dei con una è sono nel nella gli stato più tra",
    "nl": "het een van en dat op zijn voor werd werden bij niet ook aan uit naar deze",
    "pl": "w z na się nie jest oraz że przez dla od po są jako który które przy",
    "tr": "ve bir bu ile için olarak olan daha çok göre ise gibi sonra veya arasında",
    "sv": "och att det som är av för på med till har inte ett från kan eller",
    "id": "yang dan di dengan untuk dari pada ini dalam adalah tidak oleh atau sebagai",
}
_VOCABULARIES = {language: words.split() for language, words in _WORDS.items()}
# Japanese comes before Chinese, whose characters it also uses. A script stands for its commonest language.
_SCRIPTS = {
    "ja": "[\u3040-\u30ff]",
    "ko": "[\uac00-\ud7af]",
    "zh": "[\u4e00-\u9fff]",
    "ru": "[\u0400-\u04ff]",
    "ar": "[\u0600-\u06ff]",
    "he": "[\u0590-\u05ff]",
    "hi": "[\u0900-\u097f]",
    "th": "[\u0e00-\u0e7f]",
    "el": "[\u0370-\u03ff]{4}",  # whole words: single Greek letters are symbols
}
_PIECES = 8
_PIECE = 600


def detect_language(text: str) -> str:
    """A two-letter code: "en" unless there is good evidence of another language."""
    # From all through the text, because articles in other languages open with an English abstract.
    step = max(len(text) // _PIECES, _PIECE)
    sample = " ".join(text[start : start + _PIECE] for start in range(0, len(text), step))
    if not sample.isascii():
        for language, script in _SCRIPTS.items():
            if sum(map(len, re.findall(script, sample))) > (0.1 if language == "ja" else 0.2) * len(sample):
                return language
    # Lower-case words only, so that symbols and names ("E", "Los Angeles") do not count.
    counts = Counter(sample.split())
    found = {language: [counts[w] for w in words if w in counts] for language, words in _VOCABULARIES.items()}
    best = max(found, key=lambda language: sum(found[language]))
    return best if len(found[best]) >= 3 and sum(found[best]) >= 0.06 * counts.total() else "en"
