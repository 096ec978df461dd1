"""The console's pages. Each module here defines `PAGE` and is discovered automatically."""
