"""Folding, language, script and sentence boundaries."""
