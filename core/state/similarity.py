"""Scores how similar texts are to a question, by shared words and by the encoder if there is one."""

import re
from collections.abc import Sequence

from cachetools import LRUCache

from core.base.encoder import Encoder, EncoderFailed, Vectors
from core.base.ids import fingerprint
from core.text.scripts import HAN

_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]{{2,}}|\d")
_VECTORS_KEPT = 4096
_SHARE_OF_WORDS = 0.3


def words_of(folded: str) -> set[str]:
    return set(_WORD.findall(folded))


class Similarity:
    """Scores similarity and caches recent vectors, so that a text is not encoded twice. The cache holds no text."""

    def __init__(self) -> None:
        self._vectors: LRUCache[str, Vectors] = LRUCache(_VECTORS_KEPT)

    async def nearness(self, encoder: Encoder | None, question: str, texts: Sequence[str]) -> list[float]:
        """Returns a score from 0 to 1 for each text. The question and the texts must already be folded."""
        asked = words_of(question)
        shared = [len(asked & own) / max(len(asked) * len(own), 1) ** 0.5 for own in map(words_of, texts)]
        if not encoder:
            return shared
        try:
            wanted, *vectors = await self._encoded(encoder, [question, *texts])
        except EncoderFailed:
            return shared
        return [
            _SHARE_OF_WORDS * words + (1 - _SHARE_OF_WORDS) * max(float(wanted @ vector), 0)
            for words, vector in zip(shared, vectors, strict=True)
        ]

    async def _encoded(self, encoder: Encoder, texts: Sequence[str]) -> list[Vectors]:
        keys = {text: fingerprint(encoder.name, text) for text in texts}
        known = {text: self._vectors[key] for text, key in keys.items() if key in self._vectors}
        if missing := [text for text in keys if text not in known]:
            known |= zip(missing, await encoder.encode(missing), strict=True)
            self._vectors.update({keys[text]: known[text] for text in missing})
        return [known[text] for text in texts]
