"""English words without their endings."""

from functools import lru_cache

from Stemmer import Stemmer


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    return str(Stemmer("english", 0).stemWord(word))  # one each time, as a stemmer can't be shared by threads
