"""Turns a sentence-transformers BERT into an int8 CTranslate2 model, without torch.

Run as a program, `conversion MODEL FOLDER`, so that the server never holds the full-size weights.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, model_spec, transformer_spec
from huggingface_hub import hf_hub_download
from safetensors import safe_open

from adapters.encoder.local import POOLING
from adapters.encoder.tokenizer import save_tokenizer

_WORDS = "embeddings.word_embeddings.weight"
_WORDS_AT_ONCE = 8192


def convert(model: str, target: Path) -> None:
    """Writes `model`, a folder or a name on the hub, to the folder `target`."""

    def file(name: str) -> Path:
        return Path(model, name) if Path(model).is_dir() else Path(hf_hub_download(model, name))

    config = json.loads(file("config.json").read_bytes())
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise ValueError(f"it is of type {config.get('model_type')}, and only BERT models run locally")
    pooling = json.loads(file("1_Pooling/config.json").read_bytes())
    (target / POOLING).write_text("first" if pooling.get("pooling_mode_cls_token") else "mean")

    save_tokenizer(file, target)

    weights = file("model.safetensors")
    spec = _filled(config, weights)
    spec.register_vocabulary(["<unk>"])  # The model only receives token IDs, so it needs no vocabulary.
    spec.validate()
    spec.optimize(quantization="int8")
    words = spec.encoder.embeddings[0]
    words.weight, words.weight_scale = map(model_spec.NumpyVariable, _quantized_words(config, weights))
    spec.save(str(target))


def _quantized_words(config: dict[str, Any], file: Path) -> tuple[Any, Any]:
    """Quantizes the word embeddings in slices. They are most of the model, and would take a gigabyte at once."""
    count = config["vocab_size"]
    words, scales = np.empty((count, config["hidden_size"]), np.int8), np.empty(count, np.float32)
    for start in range(0, count, _WORDS_AT_ONCE):
        rows = slice(start, min(start + _WORDS_AT_ONCE, count))
        with safe_open(file, "np") as weights:
            values = weights.get_slice(_WORDS)[rows].astype(np.float32)
        scales[rows] = 127 / np.abs(values).max(axis=1).clip(1e-9)
        words[rows] = np.rint(values * scales[rows, None])
    return words, scales


def _filled(config: dict[str, Any], file: Path) -> Any:
    weights: Any = safe_open(file, "np")

    def tensor(name: str) -> Any:
        return weights.get_tensor(name).astype(np.float32)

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
    # Every token of a single text has token type 0, so that embedding is added to the position embeddings.
    encoder.position_encodings.encodings = (
        tensor("embeddings.position_embeddings.weight") + tensor("embeddings.token_type_embeddings.weight")[0]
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
        convert(sys.argv[1], Path(sys.argv[2]))
    except Exception as error:  # The hub, the disk and three file formats all raise different exceptions.
        print(str(error).strip().partition("\n")[0] or type(error).__name__)
        sys.exit(1)
