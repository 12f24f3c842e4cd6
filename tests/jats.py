"""Build small JATS articles."""

from xml.sax.saxutils import escape


def jats(
    body="", *, abstract="", title="A study of minnows", ids="", references=None, back="", year=2020, kind=""
):
    references = [f"Work number {n}" for n in range(1, 9)] if references is None else references
    entries = "".join(
        entry if entry.startswith("<") else reference(n, entry) for n, entry in enumerate(references, 1)
    )
    return (
        f'<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="{kind or "research-article"}">'
        f"<front><article-meta>{ids}<title-group><article-title>{escape(title)}</article-title></title-group>"
        f"<pub-date><year>{year}</year></pub-date>{abstract}</article-meta></front>"
        f"<body>{body}</body><back><ref-list>{entries}</ref-list></back>{back}</article>"
    )


def reference(n, title, year=2020, doi=None):
    identifier = f'<pub-id pub-id-type="doi">{doi}</pub-id>' if doi else ""
    return (
        f'<ref id="r{n}"><label>{n}</label><element-citation><article-title>{escape(title)}</article-title>'
        f"<year>{year}</year>{identifier}</element-citation></ref>"
    )


def article_id(kind, value):
    return f'<article-id pub-id-type="{kind}">{value}</article-id>'


def cite(n, printed=None):
    return f'<xref ref-type="bibr" rid="r{n}">{n if printed is None else printed}</xref>'
