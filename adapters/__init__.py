"""The outside world: chat platforms, model providers, the encoder and the store."""
