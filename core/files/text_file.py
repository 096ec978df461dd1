"""Finds and reads text files in the encodings that people save them in."""

import codecs
from collections.abc import Iterable
from pathlib import Path

import chardet
import webencodings

from core.base.errors import ConfigError

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_LEGACY = ("gb18030", "big5hkscs", "cp1252")


def decode(
    content: bytes, file: Path | None = None, *, encodings: Iterable[str] = _LEGACY, declared: str | None = None
) -> tuple[str, str]:
    """Returns the text with LF line ends, and the name of its encoding.

    A `declared` charset is followed as a browser follows it. Otherwise the text is Unicode, or in one of `encodings`.
    """
    if declared and webencodings.lookup(declared):
        text, used = webencodings.decode(content, declared)
        encoding = used.name
    else:
        guess = chardet.detect(
            content, include_encodings=[*_UNICODE, *encodings], max_bytes=len(content) + 1, no_match_encoding=None
        )
        encoding = codecs.lookup(guess["encoding"] or "utf-8").name
        try:
            text = content.decode(encoding)
        except UnicodeError:
            problem = "This is not a text file in a known encoding"
            raise ConfigError(problem, fix="Save it as UTF-8.", file=file) from None
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding.upper()


def read_text(file: Path) -> str:
    try:
        return decode(file.read_bytes(), file)[0]
    except OSError as error:
        raise ConfigError(
            error.strerror or "It can't be read", fix="Check its path and permissions.", file=file
        ) from error


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """Returns the files below `folder` with one of the suffixes, if given. Hidden and lock files are skipped."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and (not suffixes or path.suffix.lower() in suffixes)
        and not any(part.startswith((".", "~$", "__")) for part in path.relative_to(folder).parts)
    ]
