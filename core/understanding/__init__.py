"""Turns a customer's message into commands. It carries none of them out."""
