"""Carries out a turn's commands."""
