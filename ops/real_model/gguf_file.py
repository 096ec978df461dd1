"""Converts a Llama-architecture model from the Hugging Face Hub to llama.cpp's GGUF format, without torch."""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors import deserialize

_Q8 = gguf.GGMLQuantizationType.Q8_0


def convert(model: str, target: Path) -> None:
    source = Path(snapshot_download(model, allow_patterns=["*.json", "merges.txt", "model.safetensors"]))
    config = json.loads((source / "config.json").read_text())
    draft = target.with_suffix(".part")
    writer = gguf.GGUFWriter(draft, "llama")
    _describe(writer, config)
    _add_vocabulary(writer, source)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, stored in deserialize((source / "model.safetensors").read_bytes()):  # type: ignore[no-untyped-call]
        bfloat16 = np.frombuffer(stored["data"], np.uint16).reshape(stored["shape"])
        weights = (bfloat16.astype(np.uint32) << 16).view(np.float32)
        if count := heads.get(name.split(".")[-2]):
            weights = _interleaved(weights, count)
        own_name = str(names.get_name(name, try_suffixes=[".weight"]))
        if weights.ndim == 1:
            writer.add_tensor(own_name, weights)
        else:
            writer.add_tensor(own_name, gguf.quantize(weights, _Q8), raw_dtype=_Q8)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    draft.rename(target)


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_vocabulary(writer: gguf.GGUFWriter, source: Path) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer)


def _interleaved(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Reorders each head's rotary pairs. Hugging Face stores them in two halves, and llama.cpp interleaves them."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
