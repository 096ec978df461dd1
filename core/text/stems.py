"""Stems English words."""

from functools import lru_cache

from Stemmer import Stemmer


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(Stemmer("english", 0).stemWord(word))  # Threads can't share a stemmer, so each call makes its own.
