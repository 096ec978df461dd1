"""Work that `serve` does on a schedule."""
