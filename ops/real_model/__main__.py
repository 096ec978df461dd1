"""Serves SmolLM2 with llama.cpp, and runs the demo's scenarios with and without it. `make real-model` runs this."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import stamina
from platformdirs import user_cache_path

from ops.real_model.gguf_file import convert

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@contextmanager
def model_server() -> Iterator[str]:
    """Starts llama.cpp's server and yields its base URL."""
    program = shutil.which("llama-server") or sys.exit("llama-server is not on the path: see docs/agents.md.")
    weights = user_cache_path("frontdesk", ensure_exists=True) / f"{Path(MODEL).name}.gguf"
    if not weights.exists():
        convert(MODEL, weights)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [program, "--model", str(weights), "--host", "127.0.0.1", "--port", str(port), "--ctx-size", "8192"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            for attempt in stamina.retry_context(httpx.HTTPError, attempts=None, timeout=60, wait_max=1):
                with attempt:
                    httpx.get(f"http://127.0.0.1:{port}/health").raise_for_status()
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def main() -> None:
    frontdesk = str(Path(sys.executable).with_name("frontdesk"))
    plain = {name: value for name, value in os.environ.items() if not name.startswith("FRONTDESK_")}
    with TemporaryDirectory() as desk, model_server() as url:
        subprocess.run([frontdesk, "init", desk], check=True, stdout=subprocess.DEVNULL)
        with Path(desk, "desk.yaml").open("a", encoding="utf-8") as settings:
            # On a small CPU, the model would rarely answer within the default limit.
            settings.write("\nlimits: {turn_seconds: 60}\n")
        for title, model in (("no model", {}), (MODEL, {"FRONTDESK_LLM_URL": url, "FRONTDESK_LLM_MODEL": MODEL})):
            print(f"\nWith {title}:", flush=True)
            subprocess.run([frontdesk, "eval", "--desk", desk, *sys.argv[1:]], env=plain | model, check=False)


if __name__ == "__main__":
    main()
