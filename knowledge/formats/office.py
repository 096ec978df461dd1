"""The checks that every Office file passes before it is opened."""

from pathlib import Path
from zipfile import ZipFile, is_zipfile

from knowledge.notices import Unreadable

MAX_UNPACKED_MEGABYTES = 300
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


def check_package(file: Path) -> None:
    if is_zipfile(file):
        with ZipFile(file) as package:
            if sum(entry.file_size for entry in package.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
                raise Unreadable("unpacks_too_big", megabytes=MAX_UNPACKED_MEGABYTES)
    elif _ENCRYPTED in file.read_bytes():
        raise Unreadable("encrypted")
