"""Read compressed files and archives in memory, within limits. Nothing is ever extracted to disk."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import IO, Any

from pincite.acquire.document import Document, Skip
from pincite.acquire.file_names import is_archive, is_hidden, is_wanted, suffix_of
from pincite.acquire.settings import AcquireSettings

_TARS = {".tar", ".tgz", ".txz", ".tbz2"}
_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ": lzma.open,
    b"BZh": bz2.open,
}
# zipfile raises RuntimeError for an encrypted member, and its subclass for an unknown compression.
_DAMAGE = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
)


class _ExpansionError(Exception):
    """The whole archive is refused, not only the member being read."""


class _Allowance:
    """How many more bytes one file on disk may unpack to, over all its levels."""

    def __init__(self, limit: float) -> None:
        self.left = limit

    def check(self, size: int) -> None:
        if size > self.left:
            raise _ExpansionError

    def spend(self, size: int) -> None:
        self.check(size)
        self.left -= size


class _Metered(io.RawIOBase):
    def __init__(self, stream: IO[bytes], allowance: _Allowance) -> None:
        self._stream, self._allowance = stream, allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._stream.read(min(len(buffer), 1 << 20))
        self._allowance.spend(len(chunk))
        buffer[: len(chunk)] = chunk
        return len(chunk)


def too_large(source: str, settings: AcquireSettings) -> Skip:
    return Skip(source, f"larger than the limit of {settings.max_file_mb:g} MB (acquire.max_file_mb)")


def unpack(
    source: str, name: str, stream: IO[bytes], size: int, settings: AcquireSettings
) -> Iterator[Document | Skip]:
    """The articles in an archive, in its own order, and why any were left out."""
    allowance = _Allowance(max(2 * settings.max_file_bytes, settings.max_expansion * size))
    try:
        yield from _Unpacking(settings, allowance).archive(source, name, stream, depth=1)
    except _ExpansionError:
        yield Skip(
            source,
            f"unpacks to more than {settings.max_expansion:g} times its size (acquire.max_expansion), "
            "so the rest of it was not read",
        )


class _Unpacking:
    def __init__(self, settings: AcquireSettings, allowance: _Allowance) -> None:
        self.settings, self.allowance = settings, allowance

    def archive(self, source: str, name: str, stream: IO[bytes], depth: int) -> Iterator[Document | Skip]:
        if depth > self.settings.max_nesting:
            yield Skip(source, f"more than {self.settings.max_nesting} archives deep (acquire.max_nesting)")
            return
        suffix = suffix_of(name)
        inner = name[: -len(suffix)]
        try:
            if suffix == ".zip":
                yield from self._zip(source, stream, depth)
            elif suffix in _TARS or suffix_of(inner) == ".tar":
                yield from self._tar(source, self._decompressed(stream), depth)
            else:
                yield from self._member(source, inner, self._decompressed(stream), depth)
        except _DAMAGE as error:
            yield Skip(source, f"the archive is damaged or cut short ({error})")

    def _decompressed(self, stream: IO[bytes]) -> IO[bytes]:
        """By content, because browsers unpack a .gz and keep its name."""
        start = stream.read(6)
        stream.seek(0)
        for magic, decompressor in _DECOMPRESSORS.items():
            if start.startswith(magic):
                return io.BufferedReader(_Metered(decompressor(stream), self.allowance))
        return stream

    def _zip(self, source: str, stream: IO[bytes], depth: int) -> Iterator[Document | Skip]:
        with zipfile.ZipFile(stream) as archive:
            members = [m for m in archive.infolist() if not m.is_dir() and _is_wanted_member(m.filename)]
            limit = self.settings.max_file_bytes
            self.allowance.spend(sum(member.file_size for member in members if member.file_size <= limit))
            for member in members:
                place = f"{source}/{member.filename}"
                if member.flag_bits & 1:
                    yield Skip(place, "protected by a password")
                elif member.file_size > limit:
                    yield too_large(place, self.settings)
                else:
                    try:
                        with archive.open(member) as file:
                            yield from self._member(place, member.filename, file, depth)
                    except _DAMAGE as error:
                        yield Skip(place, f"cannot be unpacked ({error})")

    def _tar(self, source: str, stream: IO[bytes], depth: int) -> Iterator[Document | Skip]:
        with tarfile.open(fileobj=stream, mode="r|", bufsize=1 << 16) as archive:
            for member in archive:
                # Even a member that is passed over must be decompressed, so refuse by its declared size.
                self.allowance.check(member.size - (1 << 17))
                if not member.isfile() or not _is_wanted_member(member.name):
                    continue
                place = f"{source}/{member.name.removeprefix('./')}"
                if member.size > self.settings.max_file_bytes:
                    yield too_large(place, self.settings)
                elif file := archive.extractfile(member):
                    if member.issparse():
                        self.allowance.spend(member.size)
                    yield from self._member(place, member.name, file, depth)
        # tarfile stops quietly at a cut between members, but a decompressor checks its own end.
        while stream.read(1 << 16):
            pass

    def _member(self, source: str, name: str, file: IO[bytes], depth: int) -> Iterator[Document | Skip]:
        data = file.read(self.settings.max_file_bytes + 1)
        if len(data) > self.settings.max_file_bytes:
            yield too_large(source, self.settings)
        elif is_archive(name):
            yield from self.archive(source, name, io.BytesIO(data), depth + 1)
        else:
            yield Document(source, _path(name).name, data)


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/"))


def _is_wanted_member(name: str) -> bool:
    path = _path(name)
    return is_wanted(path.name) and not any(is_hidden(part) for part in path.parts if part != "..")
