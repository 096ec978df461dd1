"""The `frontdesk init` command."""

import shlex
import shutil
from pathlib import Path
from typing import Annotated, Literal

import typer

from core.base.errors import ConfigError

_DESKS = Path(__file__).parent.parent / "desks"


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    blank: Annotated[bool, typer.Option("--blank", help="A commented skeleton instead of the demo shop.")] = False,
    example: Annotated[
        Literal["demo", "store", "helpdesk"],
        typer.Option(help="The demo shop, an English store, or a staff help desk."),
    ] = "demo",
) -> None:
    """Make a desk: a copy of a bundled one, or a blank one."""
    source = _DESKS / ("blank" if blank else example)
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise ConfigError("This is not an empty folder", fix="Name a new or empty one.", file=folder)
        _copy(source, folder)
    except OSError as error:
        fix = "Check its path and permissions."
        raise ConfigError(f"A desk can't be made here: {error.strerror}", fix=fix, file=folder) from error
    where = shlex.quote(str(folder))
    print(f"Made a desk in {folder}. Next:\n\n  frontdesk chat --desk {where}\n  frontdesk serve --desk {where}")


def _copy(source: Path, folder: Path) -> None:
    """Copies the files without their permissions, since an installed package may be read-only."""
    for path in sorted(source.rglob("*")):
        inner = path.relative_to(source)
        is_made_by_use = inner.parts[0] in ("data", ".env") or any(
            "cache" in part and part[0] in "._" for part in inner.parts
        )
        if is_made_by_use or path.is_dir():
            continue
        target = folder / (".env" if inner == Path("env.example") else inner)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.touch(mode=0o600 if target.name == ".env" else 0o666)
        shutil.copyfile(path, target)
