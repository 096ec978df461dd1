"""Turns a sentence-transformers BERT into an int8 CTranslate2 model, without torch.

Run as a program, `conversion MODEL FOLDER`, so that the server never holds the full-size weights.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer, Truncation

from adapters.encoder.local import MAX_TOKENS, POOLING, TOKENIZER


def convert(model: str, target: Path) -> None:
    """Writes `model`, a folder or a name on the hub, to the folder `target`."""

    def file(name: str) -> Path:
        return Path(model, name) if Path(model).is_dir() else Path(hf_hub_download(model, name))

    config = json.loads(file("config.json").read_bytes())
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise ValueError(f"it is of type {config.get('model_type')}, and only BERT models run locally")
    pooling = json.loads(file("1_Pooling/config.json").read_bytes())
    (target / POOLING).write_text("first" if pooling.get("pooling_mode_cls_token") else "mean")

    tokenizer = Tokenizer.from_file(file("tokenizer.json"))
    tokenizer.padding, tokenizer.truncation = None, Truncation(MAX_TOKENS)
    tokenizer.save(str(target / TOKENIZER))

    spec = _filled(config, file("model.safetensors"))
    spec.register_vocabulary([""] * config["vocab_size"])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.register_vocabulary(["<unk>"])  # it is only ever given IDs, so it need not hold the words
    spec.save(str(target))


def _filled(config: dict[str, Any], file: Path) -> Any:
    weights = safe_open(file, "np")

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
    encoder.embeddings[0].weight = tensor("embeddings.word_embeddings.weight")
    # A single text is all of the first token type, so that embedding goes in with the positions.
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
    except Exception as error:  # the hub, the disk and three file formats each fail in their own ways
        print(str(error).strip().partition("\n")[0] or type(error).__name__)
        sys.exit(1)
