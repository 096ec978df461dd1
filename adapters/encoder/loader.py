"""Finds the encoder that a desk asks for, fetching it the first time."""

import hashlib
import logging
import os
import subprocess
import sys
from pathlib import Path
from threading import Lock

from platformdirs import user_cache_path

from adapters.encoder.batching import BatchingEncoder
from adapters.environment import environment
from core.base.encoder import Encoder, EncoderFailed, EncoderSettings
from core.desk.desk import DeskFiles

_log = logging.getLogger(__name__)

_FORMAT = 2
_WORKERS = min(os.cpu_count() or 1, 4)
_ENDPOINT_WORKERS = 4


def load_encoder(settings: EncoderSettings, key: str | None = None, *, lazily: bool = False) -> Encoder | None:
    """Returns the encoder, or None if it is turned off or unavailable. Only the first load needs the network.

    With `lazily`, the model is read when the first text is encoded. That suits commands that may encode nothing.
    """
    if settings.model.lower() == "none":
        return None
    if settings.url:
        from adapters.encoder.endpoint import EndpointModel

        endpoint = EndpointModel(settings.url, settings.model, key)
        return BatchingEncoder(f"{settings.model} at {settings.url.host}", endpoint, _ENDPOINT_WORKERS)
    from adapters.encoder.local import LocalModel, read_on_first_use

    try:
        name = _name(settings.model)
        read = read_on_first_use if lazily else LocalModel
        return BatchingEncoder(name, read(_converted(settings.model), _WORKERS), _WORKERS)
    except (EncoderFailed, OSError, RuntimeError, ValueError) as error:
        _log.warning(
            "The encoder %s can't be had (%s), so routing and search run on n-grams and BM25. "
            "Check the network and `encoder.model` in desk.yaml, or set that to `none`.",
            settings.model,
            error,
        )
        return None


def _name(model: str) -> str:
    """Returns the model's name. For a folder it includes the size and date of the weights, which can be replaced."""
    if not Path(model).is_dir():
        return model
    weights = Path(model, "model.safetensors").stat()
    return f"{Path(model).resolve().name}-{weights.st_size}-{weights.st_mtime_ns}"


def converted_folder(model: str) -> Path:
    """Returns where the converted model is kept. The folder exists once the conversion is complete."""
    name = _name(model)
    digest = hashlib.sha256(f"{_FORMAT} {name}".encode()).hexdigest()[:8]
    return user_cache_path("frontdesk") / "encoders" / f"{Path(name).name}-{digest}"


def conversion_command(role: str, model: str) -> list[str]:
    return [sys.executable, "-P", "-m", "adapters.encoder.conversion", role, model, str(converted_folder(model))]


_CONVERTING = Lock()


def _converted(model: str) -> Path:
    """Returns the folder of the converted encoder, converting it if needed."""
    with _CONVERTING:
        if (folder := converted_folder(model)).is_dir():
            return folder
        print(f"Preparing the encoder {model}. This happens once.", file=sys.stderr)
        command = conversion_command("encoder", model)
        done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, check=False)
        if done.returncode:
            raise EncoderFailed(done.stdout.strip() or f"its conversion ended with code {done.returncode}")
    return folder


def desk_encoder(files: DeskFiles, *, lazily: bool = False) -> Encoder | None:
    """Loads the desk's encoder. `encoder.model` may name a folder relative to the desk's folder."""
    settings = files.settings.encoder
    if not settings.url and (folder := files.folder / settings.model).is_dir():
        settings = settings.model_copy(update={"model": str(folder)})
    return load_encoder(settings, environment(files.folder).get(settings.key_variable), lazily=lazily)
