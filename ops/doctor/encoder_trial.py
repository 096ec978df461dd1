"""Tries a desk's encoder in a process of its own, which can be stopped even in the middle of a download."""

import asyncio
import logging
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress
from pathlib import Path

from adapters.encoder.loader import desk_encoder
from core.base.encoder import EncoderFailed
from core.desk.desk import read_desk


async def find_encoder_problem(desk: Path) -> str | None:
    command = (sys.executable, "-P", "-m", __name__, desk)
    trial = await asyncio.create_subprocess_exec(
        *command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL, start_new_session=True
    )
    try:
        said, _ = await trial.communicate()
    finally:
        if trial.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(trial.pid, signal.SIGKILL)  # This also stops any model conversion that the process started.
    why = said.decode(errors="replace").partition(", so routing")[0].strip()
    return (why or f"Trying it ended with code {trial.returncode}") if trial.returncode else None


async def _encodes(desk: Path) -> bool:
    if not (encoder := desk_encoder(read_desk(desk))):
        return False
    try:
        # An endpoint may take one text and refuse as many as training and indexing send.
        await encoder.encode([f"Is counter {number} open?" for number in range(40)])
    except EncoderFailed as failure:
        print(str(failure)[:1].upper() + str(failure)[1:])
        return False
    return True


if __name__ == "__main__":
    # The reason why an encoder can't be loaded is only logged, so the log goes to the parent process.
    logging.basicConfig(stream=sys.stdout, format="%(message)s")
    logging.getLogger("stamina").setLevel(logging.ERROR)
    sys.exit(not asyncio.run(_encodes(Path(sys.argv[1]))))
