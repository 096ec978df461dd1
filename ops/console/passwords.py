"""Salts and hashes passwords with scrypt. `hashed` and `matches` are slow by design, so call them in a thread."""

import hashlib
import secrets
import unicodedata

SHORTEST, LONGEST = 10, 200

_COST = (2**15, 8, 3)


def is_acceptable(password: str) -> bool:
    return SHORTEST <= len(password) <= LONGEST


def hashed(password: str) -> str:
    salt = secrets.token_hex(16)
    return "$".join(("scrypt", *map(str, _COST), salt, _derived(password, salt, *_COST)))


def matches(password: str, stored: str | None) -> bool:
    """Checks a password. It takes just as long if none is stored, so that timing does not reveal which names exist."""
    if stored is None:
        hashed(password)
        return False
    _, *cost, salt, expected = stored.split("$")
    return secrets.compare_digest(_derived(password, salt, *map(int, cost)), expected)


def _derived(password: str, salt: str, n: int, r: int, p: int) -> str:
    # An input method may type full-width characters, so the password is normalised first.
    typed = unicodedata.normalize("NFKC", password).encode(errors="replace")
    return hashlib.scrypt(typed, salt=salt.encode(), n=n, r=r, p=p, maxmem=256 * n * r).hex()
