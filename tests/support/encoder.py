from functools import cache

from adapters.encoder.loader import load_encoder
from core.base.encoder import Encoder, EncoderSettings


@cache
def real_encoder() -> Encoder:
    """The default encoder, loaded once for all tests. It works on any event loop."""
    encoder = load_encoder(EncoderSettings())
    assert encoder, "the encoder could not be downloaded"
    return encoder
