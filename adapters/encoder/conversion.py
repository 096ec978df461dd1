"""Turns a BERT encoder or an XLM-R reranker into an int8 CTranslate2 model, without torch.

Run as a program, `conversion ROLE MODEL FOLDER`, so that the server never holds the full-size weights.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, model_spec, transformer_spec
from filelock import FileLock
from huggingface_hub import hf_hub_download
from safetensors import safe_open

from adapters.encoder.local import HEAD, POOLING
from adapters.encoder.tokenizer import save_tokenizer

_ROLES = {"encoder": ("bert", "BERT", ""), "reranker": ("xlm-roberta", "XLM-R", "roberta.")}
"""For each role: the model type that it takes, that type's usual name, and the prefix of its weights' names."""
_WORDS = "embeddings.word_embeddings.weight"
_WORDS_AT_ONCE = 8192


def convert_once(model: str, folder: Path, role: str) -> None:
    """Creates `folder` atomically. A lock keeps two processes from both doing the conversion."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"), TemporaryDirectory(dir=folder.parent) as scratch:
        if not folder.is_dir():
            (draft := Path(scratch, "model")).mkdir()
            convert(model, draft, role)
            draft.rename(folder)


def convert(model: str, target: Path, role: str = "encoder") -> None:
    """Writes `model`, a folder or a name on the hub, to the folder `target`."""

    def file(name: str) -> Path:
        return Path(model, name) if Path(model).is_dir() else Path(hf_hub_download(model, name))

    config = json.loads(file("config.json").read_bytes())
    architecture, family, prefix = _ROLES[role]
    if (config.get("model_type"), config.get("hidden_act")) != (architecture, "gelu"):
        raise ValueError(f"it is of type {config.get('model_type')}, and only {family} models run locally")
    if role == "reranker":
        _save_head(file("model.safetensors"), target)
    else:
        pooling = json.loads(file("1_Pooling/config.json").read_bytes())
        (target / POOLING).write_text("first" if pooling.get("pooling_mode_cls_token") else "mean")

    save_tokenizer(file, target)

    weights = file("model.safetensors")
    spec = _filled(config, weights, prefix)
    spec.register_vocabulary(["<unk>"])  # The model only receives token IDs, so it needs no vocabulary.
    spec.validate()
    spec.optimize(quantization="int8")
    words = spec.encoder.embeddings[0]
    words.weight, words.weight_scale = map(model_spec.NumpyVariable, _quantized_words(config, weights, prefix))
    spec.save(str(target))


def _quantized_words(config: dict[str, Any], file: Path, prefix: str) -> tuple[Any, Any]:
    """Quantizes the word embeddings in slices. They are most of the model, and would take a gigabyte at once."""
    count = config["vocab_size"]
    words, scales = np.empty((count, config["hidden_size"]), np.int8), np.empty(count, np.float32)
    for start in range(0, count, _WORDS_AT_ONCE):
        rows = slice(start, min(start + _WORDS_AT_ONCE, count))
        with safe_open(file, "np") as weights:
            values = weights.get_slice(prefix + _WORDS)[rows].astype(np.float32)
        scales[rows] = 127 / np.abs(values).max(axis=1).clip(1e-9)
        words[rows] = np.rint(values * scales[rows, None])
    return words, scales


def _save_head(file: Path, target: Path) -> None:
    """Saves the two small layers that turn the first token's state into a score."""
    with safe_open(file, "np") as weights:
        names = ("dense.weight", "dense.bias", "out_proj.weight", "out_proj.bias")
        np.savez(target / HEAD, *(weights.get_tensor(f"classifier.{name}").astype(np.float32) for name in names))


def _filled(config: dict[str, Any], file: Path, prefix: str) -> Any:
    weights: Any = safe_open(file, "np")

    def tensor(name: str) -> Any:
        return weights.get_tensor(prefix + name).astype(np.float32)

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = tensor(f"{name}.LayerNorm.weight"), tensor(f"{name}.LayerNorm.bias")

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([tensor(f"{name}.weight") for name in names])
        spec.bias = np.concatenate([tensor(f"{name}.bias") for name in names])

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    # `convert` replaces this placeholder with the result of `_quantized_words`.
    encoder.embeddings[0].weight = np.ones((1, config["hidden_size"]), np.float32)
    first = config["pad_token_id"] + 1 if prefix else 0  # XLM-R numbers its positions from after the padding ID.
    # Every token has token type 0, so that embedding is added to the position embeddings.
    encoder.position_encodings.encodings = (
        tensor("embeddings.position_embeddings.weight")[first:] + tensor("embeddings.token_type_embeddings.weight")[0]
    )
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")
    spec = transformer_spec.TransformerEncoderModelSpec(encoder)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    return spec


if __name__ == "__main__":
    try:
        convert_once(sys.argv[2], Path(sys.argv[3]), sys.argv[1])
    except Exception as error:  # The hub, the disk and three file formats all raise different exceptions.
        print(str(error).strip().partition("\n")[0] or type(error).__name__)
        sys.exit(1)
