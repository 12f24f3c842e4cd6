import gzip
import hashlib
import io
import os
import tarfile
import zipfile

import pytest
from acquire.fake_services import offline_settings

from pincite.acquire import sample
from pincite.acquire.fingerprint import fingerprint
from pincite.acquire.settings import AcquireSettings
from pincite.acquire.single import fetch_article
from pincite.errors import PinciteError

XML = b"<article/>"


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(files, compression="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def test_a_folder_gives_its_articles_in_order_and_nothing_else(offline, tmp_path):
    wanted = ["A.XML", "b.nxml", "fullTextXML", "deep/er/c.pdf", "results/mine/d.xml"]
    junk = ["fig.png", ".DS_Store", "._b.nxml", "__MACOSX/b.xml", "README.txt", "data.csv.gz", ".git/x.xml"]
    output = ["results/pincite.duckdb", "results/work/shards/0.zip", "results/report/index.html"]
    write(tmp_path, dict.fromkeys(wanted + junk + output, XML) | {"Makefile": b"all:"})
    (tmp_path / "deep" / "loop").symlink_to(tmp_path)
    result = offline(tmp_path)
    assert [document.source for document in result.documents] == [str(tmp_path / name) for name in wanted]
    assert result.skipped.is_empty()


def test_what_cannot_be_opened_is_reported_and_the_rest_is_read(offline, tmp_path):
    write(tmp_path, {"big.xml": XML * 200, "ok.xml": XML, os.fsdecode(b"\xe9.xml"): XML})
    (tmp_path / "dangling.xml").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "pipe.xml")
    result = offline(tmp_path, max_file_mb=0.001)
    assert result.names == ["ok.xml", "?.xml"]
    assert result.skipped["reason"].to_list() == [
        "larger than the limit of 0.001 MB (acquire.max_file_mb)",
        "cannot be read (No such file or directory)",
        "not a regular file",
    ]


MEMBERS = {"x/a.xml": XML, "x/fig.jpg": b"", "__MACOSX/x/._a.xml": b"", "b.xml.gz": gzip.compress(XML)}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("p.zip", zipped(MEMBERS)),
        ("p.tar", tarred(MEMBERS, "")),
        ("p.tar.gz", tarred(MEMBERS)),
        ("p.TGZ", tarred(MEMBERS)),
        ("p.tar.xz", tarred(MEMBERS, "xz")),
        ("unpacked by a browser.tar.gz", tarred(MEMBERS, "")),
        ("nested.zip", zipped({"inner.tar.gz": tarred(MEMBERS)})),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_archives_give_their_articles(offline, tmp_path, name, data):
    result = offline(write(tmp_path, {name: data}) / name)
    assert [(document.name, document.data) for document in result.documents] == [
        ("a.xml", XML),
        ("b.xml", XML),
    ]
    assert result.skipped.is_empty()


@pytest.mark.parametrize(("name", "pack"), [("p.zip", zipped), ("p.tgz", tarred)])
def test_no_member_is_written_to_disk_whatever_its_path(offline, tmp_path, name, pack):
    write(tmp_path, {f"in/{name}": pack({"../up.xml": XML, str(tmp_path / "root.xml"): XML})})
    assert offline(tmp_path / "in").names == ["up.xml", "root.xml"]
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["in", name]


def test_a_link_in_a_tar_is_not_followed(offline, tmp_path):
    with tarfile.open(tmp_path / "p.tar", "w") as archive:
        link = tarfile.TarInfo("a.xml")
        link.type, link.linkname = tarfile.SYMTYPE, str(write(tmp_path, {"own.xml": XML}) / "own.xml")
        archive.addfile(link)
    assert offline(tmp_path / "p.tar").names == []


MANY = {f"{number}.xml": b" " * 90_000 for number in range(50)}


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.xml.gz", gzip.compress(b" " * 150_000), "max_file_mb"),
        ("a.zip", zipped({"a.xml": b" " * 150_000}), "max_file_mb"),
        ("a.zip", zipped(MANY), "max_expansion"),
        ("a.tgz", tarred(MANY), "max_expansion"),
        ("a.tgz", tarred({"film.bin": bytes(5_000_000)}), "max_expansion"),
        (
            "a.zip",
            zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": zipped({"a.xml": XML})})})}),
            "max_nesting",
        ),
        ("a.zip", zipped({"a.xml": XML})[:-20], "damaged or cut short"),
        ("a.tgz", tarred({"a.xml": XML})[:-6], "damaged or cut short"),
        ("a.zip", zipped({"fig.png": b""}), "holds no"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_that_is_damaged_or_past_a_limit_is_reported(offline, tmp_path, name, data, reason):
    result = offline(write(tmp_path, {name: data}), max_file_mb=0.1)
    assert reason in result.skipped["reason"][0]
    assert len(result.documents) < 10


def test_the_fingerprint_follows_the_articles_and_nothing_else(tmp_path):
    settings = AcquireSettings(sources=[str(write(tmp_path, {"a.xml": XML})), "PMC1"])
    first = fingerprint(settings)
    write(tmp_path, {"notes.png": b"", "out/work/lock": b"", "out/work/0.zip": b""})
    assert fingerprint(settings) == first
    write(tmp_path, {"a.xml": XML * 2})
    second = fingerprint(settings)
    write(tmp_path, {"b.xml": XML})
    assert len({first, second, fingerprint(settings)}) == 3


def test_a_folder_with_no_articles_is_an_error(tmp_path):
    with pytest.raises(PinciteError, match="holds no articles"):
        fingerprint(AcquireSettings(sources=[str(write(tmp_path, {"fig.png": b""}))]))


def test_a_pattern_stands_for_the_files_it_matches(offline, tmp_path):
    write(tmp_path, {"a.xml": XML, "b.pdf": XML, "c/d.xml": XML})
    assert offline(tmp_path / "**" / "*.xml").names == ["a.xml", "d.xml"]


def test_a_single_article_may_be_packed_with_its_own_pdf_but_not_with_others(tmp_path):
    write(tmp_path, {"one.tgz": tarred({"a.pdf": b"%PDF", "a.nxml": XML}), "two.zip": zipped(MEMBERS)})
    settings = AcquireSettings(**offline_settings())
    assert fetch_article(str(tmp_path / "one.tgz"), settings) == ("a.nxml", XML)
    with pytest.raises(PinciteError, match="give one article"):
        fetch_article(str(tmp_path / "two.zip"), settings)


@pytest.fixture
def wheel(monkeypatch):
    """A stand-in for the sample's wheel, pinned in its place. pip may look only where a test says."""
    info = "allofplos-0.11.1.dist-info"
    data = zipped(
        {
            "allofplos/starter_corpus/a.xml": XML,
            "allofplos/tests/b.xml": XML,
            f"{info}/METADATA": "Metadata-Version: 2.1\nName: allofplos\nVersion: 0.11.1\n",
            f"{info}/WHEEL": "Wheel-Version: 1.0\nTag: py3-none-any\n",
        }
    )
    monkeypatch.setattr(sample, "SHA256", hashlib.sha256(data).hexdigest())
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    return data


def test_no_source_means_the_sample_which_pip_downloads_once(offline, wheel, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(PinciteError, match="cannot download the sample corpus"):
        offline()
    write(tmp_path, {sample.WHEEL: wheel})
    assert offline().names == ["a.xml"]
    (tmp_path / sample.WHEEL).unlink()
    assert offline().names == ["a.xml"]


def test_the_mirror_comes_first_and_is_checked(offline, wheel, tmp_path, monkeypatch):
    monkeypatch.setenv("PINCITE_MIRROR", str(write(tmp_path, {f"sample/{sample.WHEEL}": wheel})))
    assert offline().names == ["a.xml"]
    write(tmp_path, {f"sample/{sample.WHEEL}": wheel + b" "})
    with pytest.raises(PinciteError, match="SHA-256"):
        offline()


def test_folders_of_the_users_own_called_work_and_logs_are_read(offline, tmp_path):
    write(tmp_path, {"work/a.xml": XML, "logs/notes.log": b"", "report/b.xml": XML, ".snakemake/x": b""})
    assert offline(tmp_path).names == ["b.xml", "a.xml"]
