"""The secret that signs links."""

import secrets
from collections.abc import Mapping
from pathlib import Path

from core.base.errors import ConfigError

_SHORTEST = 16


class LinkSecret:
    """Reads the secret from its environment variable, or else from a file that `frontdesk link` creates in `data/`."""

    def __init__(self, variable: str, variables: Mapping[str, str], data: Path) -> None:
        self._set, self._file = variables.get(variable), data / "link-secret"
        if self._set and len(self._set) < _SHORTEST:
            fix = f"Use {_SHORTEST} or more random characters, as from `openssl rand -hex 32`."
            raise ConfigError(f"{variable} is short enough to guess", fix=fix)

    def find(self) -> str | None:
        return self._set or (self._file.read_text().strip() if self._file.is_file() else None) or None

    def find_or_make(self) -> str:
        if found := self.find():
            return found
        made = secrets.token_hex(32)
        try:
            self._file.parent.mkdir(mode=0o700, exist_ok=True)
            self._file.touch(mode=0o600)
            self._file.write_text(made)
        except OSError as error:
            raise ConfigError(
                f"It can't be written: {error.strerror}", fix="Check its folder.", file=self._file
            ) from error
        return made
