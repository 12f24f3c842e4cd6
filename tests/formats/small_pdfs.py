"""Write small PDFs in which each line stands where a test puts it."""

from typing import NamedTuple


class Text(NamedTuple):
    words: str
    x: float = 50
    y: float = 100  # down from the top
    size: float = 10
    bold: bool = False
    raised: str = ""  # a superscript after the words
    setup: str = ""  # PDF operators: a colour or a rotation


def column(lines, x=50, y=100, size=10):
    """Lines one below the other; one that starts with "#" is a bold heading."""
    return [
        Text(line.lstrip("#"), x, y + 1.2 * size * row, size, line.startswith("#"))
        for row, line in enumerate(lines)
        if line
    ]


def _string(words):
    return f"<{words.encode('cp1252').hex()}>"


def _drawn(text):
    raised = (
        f"/F0 {0.6 * text.size} Tf {0.35 * text.size} Ts {_string(text.raised)} Tj" if text.raised else ""
    )
    return (
        f"q 1 0 0 1 {text.x} {792 - text.y} cm {text.setup} "
        f"BT /F{int(text.bold)} {text.size} Tf {_string(text.words)} Tj {raised} ET Q"
    )


def pdf(*pages, title="", encrypted=False):
    fonts = "".join(
        f"/F{number} <</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>"
        for number, name in enumerate(["Helvetica", "Helvetica-Bold"])
    )
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 612 792]"
        f"/Resources<</Font<<{fonts}>>>>>>",
        f"<</Title {_string(title)}>>",
    ]
    for page in pages:
        stream = "\n".join(map(_drawn, page))
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    key = _string("k" * 32)
    lock = f"/ID[{key}{key}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O{key}/U{key}>>" if encrypted else ""
    trailer = f"<</Size {len(objects) + 1}/Root 1 0 R/Info 3 0 R{lock}>>"
    return (
        f"{body}xref\n0 {len(objects) + 1}\n{table}trailer\n{trailer}\nstartxref\n{len(body)}\n%%EOF".encode()
    )
