"""Parse XML without the network, the DTD or any external entity."""

from html.entities import html5
from typing import TypeAlias

from lxml import etree

from pincite.errors import PinciteError

Element: TypeAlias = etree._Element

# The JATS DTDs define HTML's entities, and ISO's older names for Greek letters.
_GREEK = dict(
    zip(
        "a b g d e z ee th i k l m n x o p r s t u ph kh ps oh".split(),  # noqa: SIM905
        "αβγδεζηθικλμνξοπρστυφχψω",
        strict=True,
    )
)
_ENTITIES = (
    {name.rstrip(";"): text for name, text in html5.items()}
    | {f"{name}gr": letter for name, letter in _GREEK.items()}
    | {f"{name.upper()}gr": letter.upper() for name, letter in _GREEK.items()}
)


def parse_xml(data: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise PinciteError(f"not well-formed XML: {error.msg}") from error
    _spell_out_entities(root)
    return root


def _spell_out_entities(root: Element) -> None:
    entities = list(root.iter(etree.Entity))
    if not entities:
        return
    subset = root.getroottree().docinfo.internalDTD
    # An external entity has no content, so it reads as nothing; a nested one is not expanded.
    declared = {e.name: e.content or "" for e in subset.iterentities()} if subset is not None else {}  # type: ignore[attr-defined]
    for entity in entities:
        name = (entity.text or "").strip("&;")
        entity.tail = declared.get(name, _ENTITIES.get(name, f"&{name};")) + (entity.tail or "")
    etree.strip_elements(root, etree.Entity, with_tail=False)


def drop_namespace(element: Element) -> None:
    """Give the element, and its descendants in the same namespace, their plain names."""
    if namespace := etree.QName(element).namespace:
        for node in element.iter(f"{{{namespace}}}*"):
            node.tag = node.tag[len(namespace) + 2 :]


def text_of(element: Element | None) -> str:
    """All the text inside an element, with its white space folded."""
    if element is None:
        return ""
    if not len(element):
        return " ".join((element.text or "").split())
    return " ".join(etree.tostring(element, method="text", encoding="unicode", with_tail=False).split())
