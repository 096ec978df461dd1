"""Language model providers, over HTTP."""
