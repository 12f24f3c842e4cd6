"""Read JATS, from NLM 2.0 to JATS 1.3, alone or wrapped in an article set or an OAI-PMH reply."""

import re

from lxml import etree

from pincite.article import Article, Block
from pincite.errors import PinciteError
from pincite.parse.bibliography import Bibliography
from pincite.parse.headings import section_of
from pincite.parse.jats_blocks import BlockReader
from pincite.parse.jats_references import XLINK_HREF, read_references, year_in
from pincite.parse.xml import Element, drop_namespace, parse_xml, text_of
from pincite.text.identifiers import normal_doi, normal_pmcid, normal_pmid

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_MAIN_ABSTRACT_TYPES = (None, "main", "structured", "normal", "abstract")
_FLOATS_OUTSIDE_BODY = (
    "floats-group", "floats-wrap", "back/fig", "back/fig-group", "back/table-wrap",
    "back/sec[@sec-type='display-objects']",
)  # fmt: skip
_CREATIVE_COMMONS = re.compile(r"creativecommons\.org/(?:licen[sc]es|publicdomain)/([a-z-]+)(?:/(\d\.\d))?")
_LICENCE_TERMS = {"NC": "non-?commercial", "SA": "share-? ?alike", "ND": "no-? ?deriv"}


def read_jats(data: bytes) -> list[Article]:
    return jats_articles(parse_xml(data))


def jats_articles(root: Element) -> list[Article]:
    name = etree.QName(root).localname
    elements = [root] if name == "article" else list(root.iter("{*}article"))
    elements = [element for element in elements if element.find("{*}*") is not None]
    if not elements or name == "html":
        raise PinciteError(f"no JATS <article> in this XML, whose root is <{name}>")
    return [_read_article(element) for element in elements]


def _read_article(article: Element) -> Article:
    drop_namespace(article)
    meta = article.find("front/article-meta")
    if meta is None:
        meta = etree.Element("article-meta")
    ids = {element.get("pub-id-type"): text_of(element) for element in reversed(meta.findall("article-id"))}
    references, reference_ids = read_references(list(article.iterchildren("body", "back")))
    years = [year_in(year.text) for year in meta.iterfind("pub-date/year")]
    names = meta.iterfind("contrib-group/contrib[@contrib-type='author']")
    return Article(
        format="jats",
        title=text_of(meta.find("title-group/article-title")),
        blocks=_read_blocks(article, meta, Bibliography(references), reference_ids),
        references=tuple(references),
        pmcid=normal_pmcid(ids.get("pmcid") or ids.get("pmc")),
        pmid=normal_pmid(ids.get("pmid")),
        doi=normal_doi(ids.get("doi")),
        year=min(filter(None, years), default=None),
        journal=text_of(article.find("front/journal-meta//journal-title"))
        or text_of(article.find("front/journal-meta/journal-id"))
        or None,
        licence=_licence(meta),
        authors=tuple(filter(None, map(_author, names))),
        article_type=article.get("article-type"),
        language=article.get(_XML_LANG, "")[:2].lower() or None,
        retracts=_retracts(article),
    )


def _read_blocks(
    article: Element, meta: Element, bibliography: Bibliography, reference_ids: dict[str, int]
) -> tuple[Block, ...]:
    reader = BlockReader(bibliography, reference_ids)
    for container in (*meta.iterfind("abstract"), *article.iterfind("body")):
        _wrap_loose_text(container)
    if abstracts := [abstract for abstract in meta.iterfind("abstract") if abstract.find(".//p") is not None]:
        typical = [a for a in abstracts if a.get("abstract-type") in _MAIN_ABSTRACT_TYPES]
        reader.read_abstract(typical[0] if typical else max(abstracts, key=lambda a: len(text_of(a))))
    for body in article.iterfind("body"):
        reader.read_body(body)
    for section in article.iterfind("back/sec"):
        if section_of(text_of(section.find("title"))) == "methods":
            reader.read_section(section)
    for appendix in article.iterfind("back//app"):
        reader.read_section(appendix)
    for path in _FLOATS_OUTSIDE_BODY:
        for floats in article.iterfind(path):
            reader.read_floats(floats)
    if any(block.markers for block in reader.blocks):
        return tuple(reader.blocks)
    return tuple(b._replace(markers=bibliography.untagged_markers(b.text)) for b in reader.blocks)


def _wrap_loose_text(container: Element) -> None:
    """Text with no <p> around it is not valid JATS, but converters write it."""
    if container.find(".//p") is None and "".join(container.xpath("text()")).strip():  # type: ignore[arg-type]
        paragraph = etree.Element("p")
        paragraph.text, container.text = container.text, None
        paragraph.extend(list(container))
        container.append(paragraph)


def _author(contributor: Element) -> str:
    for name in contributor.iter("name", "collab", "string-name"):
        if name.tag == "name":
            return f"{text_of(name.find('given-names'))} {text_of(name.find('surname'))}".strip()
        return " ".join((name.text or "").split()) or text_of(name)
    return ""


def _licence(meta: Element) -> str | None:
    """A Creative Commons licence by its short name; any other in the article's own words."""
    statements = [*meta.iter("license"), *meta.iter("copyright-statement")]
    links = [node.get(XLINK_HREF, "") for statement in statements for node in statement.iter()]
    words = " ".join(map(text_of, statements))
    if match := _CREATIVE_COMMONS.search(" ".join([*links, words])):
        name = {"zero": "CC0", "mark": "Public domain"}.get(match[1], f"CC {match[1].upper()}")
        return f"{name} {match[2] or ''}".strip()
    if re.search("creative commons attribution", words, re.IGNORECASE):
        terms = [term for term, pattern in _LICENCE_TERMS.items() if re.search(pattern, words, re.IGNORECASE)]
        return "-".join(["CC BY", *terms])
    return next(filter(None, map(text_of, statements)), None) or next(filter(None, links), None)


def _retracts(article: Element) -> tuple[str, ...]:
    identifiers = []
    for related in article.iter("related-article"):
        if related.get("related-article-type") != "retracted-article":
            continue
        for node in related.iter("related-article", "pub-id", "ext-link"):
            value = node.get(XLINK_HREF) or text_of(node)
            kind = node.get("ext-link-type") or node.get("pub-id-type")
            is_pmcid = kind in ("pmc", "pmcid") or value.startswith("PMC")
            identifiers.append(normal_doi(value) or (normal_pmcid if is_pmcid else normal_pmid)(value))
    return tuple(dict.fromkeys(filter(None, identifiers)))
