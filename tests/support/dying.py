"""`frontdesk`, but it dies by kill -9 before or after one method, as soon as a file exists.

python -m tests.support.dying FILE before|after package.module:Class.method serve ...
"""

import asyncio
import os
import signal
import sys
from pathlib import Path
from pkgutil import resolve_name

from bots.cli import main


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def plant(trigger, when, place):
    owner, _, name = place.rpartition(".")
    original = resolve_name(place)

    def fatal(*arguments, **named):
        if not trigger.exists():
            return original(*arguments, **named)
        if when == "before":
            die()
        under_way = asyncio.ensure_future(original(*arguments, **named))
        under_way.add_done_callback(die)
        return under_way

    setattr(resolve_name(owner), name, fatal)


if __name__ == "__main__":
    trigger, when, place, *sys.argv[1:] = sys.argv[1:]
    plant(Path(trigger), when, place)
    main()
