"""The names and roles of staff accounts. Each role can do all that the roles before it can."""

import re
import unicodedata
from typing import Literal, get_args

Role = Literal["agent", "lead", "admin"]
ROLES: tuple[Role, ...] = get_args(Role)


def has_role(held: str | None, needed: Role) -> bool:
    return held in ROLES[ROLES.index(needed) :]


def account_name(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().lower()


def is_account_name(name: str) -> bool:
    return re.fullmatch(r"\w[\w.-]{0,39}", name) is not None
