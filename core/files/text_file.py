"""Finds and reads text files in the encodings that people save them in."""

from pathlib import Path

from charset_normalizer import from_bytes

from core.base.errors import ConfigError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp950", "big5hkscs", "cp1252"]


def decode(content: bytes, file: Path | None = None) -> str:
    """Decodes text in any encoding that is usual for Chinese or English, and converts its line ends to LF."""
    guesses = from_bytes(content, cp_isolation=_ENCODINGS, threshold=0.5)
    # UTF-8 is preferred, because text is almost never valid UTF-8 by chance.
    guess = min(guesses, key=lambda each: each.encoding != "utf_8", default=None)
    if guess is None:
        raise ConfigError("This is not a text file in a known encoding", fix="Save it as UTF-8.", file=file)
    return str(guess).replace("\r\n", "\n").replace("\r", "\n")


def read_text(file: Path) -> str:
    try:
        return decode(file.read_bytes(), file)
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
