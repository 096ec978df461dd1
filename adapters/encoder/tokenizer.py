"""Saves and loads the tokenizer, which turns text into token IDs."""

import json
from collections.abc import Callable
from pathlib import Path

from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer, Truncation

_MAX_TOKENS = 128
_TOKENIZER = "tokenizer.json"
_PIECES = "sentencepiece.bpe.model"
_PIECE_IDS = "piece_ids.json"


def save_tokenizer(fetch: Callable[[str], Path], target: Path) -> None:
    """Saves the tokenizer. A unigram vocabulary uses SentencePiece, which needs 55 MB where `tokenizers` needs 300."""
    description = json.loads(fetch(_TOKENIZER).read_bytes())
    if description["model"]["type"] != "Unigram":
        tokenizer = Tokenizer.from_file(fetch(_TOKENIZER))
        tokenizer.padding, tokenizer.truncation = None, Truncation(_MAX_TOKENS)
        tokenizer.save(str(target / _TOKENIZER))
        return
    (target / _PIECES).write_bytes(fetch(_PIECES).read_bytes())
    pieces = SentencePieceProcessor(model_file=str(target / _PIECES))
    ids = {piece: number for number, (piece, _) in enumerate(description["model"]["vocab"])}
    (target / _PIECE_IDS).write_text(json.dumps([ids[pieces.id_to_piece(number)] for number in range(len(pieces))]))


def load_tokenizer(folder: Path, most: int = _MAX_TOKENS) -> Callable[[str], list[int]]:
    if (folder / _TOKENIZER).exists():
        tokenizer = Tokenizer.from_file(folder / _TOKENIZER).compile()
        return lambda text: tokenizer.encode(text, encode_special_tokens=True).ids
    pieces = SentencePieceProcessor(model_file=str(folder / _PIECES))
    ids: list[int] = json.loads((folder / _PIECE_IDS).read_bytes())
    return lambda text: [ids[piece] for piece in (pieces.bos_id(), *pieces.encode(text)[: most - 2], pieces.eos_id())]
