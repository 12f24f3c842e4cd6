"""Small CITATIONS and ANNOTATED frames for the tests of features and of the thesis's rankers."""

from pincite.tables import ANNOTATED, CITATIONS, table

SENTENCES = (
    "Cells were lysed in cold buffer and the lysate was centrifuged.",
    "Tumour volume fell in mice that received the drug.",
    "Proteins were separated on a gel, and the gel was stained.",
    "We thank the imaging facility.",
)


def candidates(article_id="a", texts=SENTENCES, **columns):
    rows = [
        {"sentence_id": f"{article_id}:{n}", "article_id": article_id, "position": n, "text": text}
        | {"linkable": True, "markers": []}
        | {name: values[n] for name, values in columns.items()}
        for n, text in enumerate(texts)
    ]
    return table(rows, ANNOTATED)


def citations(*texts, cited="a", **columns):
    rows = [
        {"citation_id": f"{cited}<{n}", "cited_article_id": cited, "text": text, "markers": []}
        | {name: values[n] for name, values in columns.items()}
        for n, text in enumerate(texts)
    ]
    return table(rows, CITATIONS)
