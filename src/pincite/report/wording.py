"""What the report calls each outcome. A match is never called proof, nor an unmade check a clean one."""

from typing import NamedTuple


class Label(NamedTuple):
    name: str
    tone: str  # a class of the stylesheets
    meaning: str = ""


SUPPORT = {
    "matched": Label("Passage found", "info"),
    "general": Label(
        "Cites the whole paper",
        "",
        "The sentence seems to cite the article as a whole, so no one passage need match it.",
    ),
    "weak": Label(
        "Weak match", "warn", "Nothing in the cited article matches closely. These are the nearest sentences."
    ),
    "none": Label(
        "No match found",
        "bad",
        "No sentence of the cited article seems to say this. These are only the nearest. "
        "The source may be a figure or a supplement, or worded in a way that pincite missed.",
    ),
}

STATUS = {
    "linked": Label("In this report", "info"),
    "not open access": Label(
        "Not open access", "", "Neither PubMed Central nor Europe PMC gives out its full text."
    ),
    "not found": Label("Not found", "", "It was looked up, and no article was found."),
    "no identifier": Label(
        "No identifier", "", "It has no DOI, PMID or PMCID, and its title matches none of your articles."
    ),
    "not looked up": Label(
        "Not looked up",
        "",
        "It is not among your articles. Run this article with --follow references to fetch it, if open.",
    ),
    "download failed": Label("Download failed", "warn", "Its full text could not be downloaded."),
    "skipped": Label("Skipped", "warn", "It is among your articles, but pincite failed on it."),
    "identifier conflict": Label(
        "Identifier conflict", "warn", "Its identifier seems to belong to a different article."
    ),
}

RETRACTION = {
    "retracted": Label("Retracted", "bad"),
    "not retracted": Label("No retraction on record", ""),
    "not checked": Label("Retraction not checked", "unknown"),
}

ROLES = {
    "background": Label("Background", ""),
    "method": Label("Method", "method"),
    "result": Label("Result", "result"),
    "conclusion": Label("Conclusion", "conclusion"),
}

RANKERS = {"regression": "Regression"}

CONFIDENCE = (
    "Confidence is how likely a match this close is to come from the cited article "
    "rather than from another on its topic. It is scaled down for each sentence after the first."
)

CAVEAT = (
    "A match shows where a text says something similar. "
    "It does not show that the claim is true, or that it is fairly cited."
)
