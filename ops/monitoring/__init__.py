"""Exports a running desk's metrics and spans to monitoring systems."""
