"""Reads a file from the disk of a self-hosted Bot API server, which serves no files over HTTP."""

from pathlib import Path, PurePosixPath

from adapters.channel import MAX_FILE_BYTES, Undeliverable

FIX = "set TELEGRAM_FILES_DIR to the Bot API server's --dir, as this machine sees it"


def read_local_file(file_path: str, token: str, files_dir: Path | None) -> bytes:
    """Returns the file's content. Only the server's folder for this bot, which is named after its token, is read.

    `file_path` is absolute if the server runs with `--local`, and otherwise relative to that folder.
    """
    names = (token, token.replace(":", "~"))  # The server uses the second where a name can't hold a colon.
    path = PurePosixPath(file_path)
    named = next((parent for parent in path.parents if parent.name in names), None)
    folders = [files_dir / name for name in names] if files_dir else [Path(named)] if named else []
    if not (folder := next((folder.resolve() for folder in folders if folder.is_dir()), None)):
        raise Undeliverable(f"the Bot API server's folder for this bot is not found; {FIX}")
    file = (folder / (path.relative_to(named) if named else path)).resolve()
    if not file.is_relative_to(folder):
        raise Undeliverable("the file is outside the Bot API server's folder for this bot")
    if file.stat().st_size > MAX_FILE_BYTES:
        raise Undeliverable("the file is too big")
    return file.read_bytes()
