"""Finds the questions that the desk could not answer or route, and helps staff turn them into answers and examples."""
