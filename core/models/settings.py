from core.frozen import Frozen


class ModelSettings(Frozen):
    """The `models` section of `desk.yaml`."""
