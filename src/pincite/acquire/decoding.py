"""The one place where the bytes of a text or CSV file become text."""

from charset_normalizer import from_bytes

from pincite.errors import PinciteError

# What editors, shells and spreadsheets write. Short files give too little evidence to choose among more.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode_text(data: bytes) -> str:
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if match is None:
        raise PinciteError("not a text file; save it as UTF-8")
    return str(match)
