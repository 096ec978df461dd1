"""Builds a desk's encoder from `desk.yaml` and the environment."""

from adapters.encoder.loading import load_encoder
from bots.wiring.environment import environment
from core.desk.desk import DeskFiles
from core.encoding import Encoder


def desk_encoder(files: DeskFiles, *, lazily: bool = False) -> Encoder | None:
    """Loads the desk's encoder. `encoder.model` may name a folder relative to the desk's folder."""
    settings = files.settings.encoder
    if not settings.url and (folder := files.folder / settings.model).is_dir():
        settings = settings.model_copy(update={"model": str(folder)})
    return load_encoder(settings, environment(files.folder).get(settings.key_variable), lazily=lazily)
