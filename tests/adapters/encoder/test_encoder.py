import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers

from adapters.encoder.batching import BatchingEncoder
from adapters.encoder.loader import desk_encoder, load_encoder
from adapters.encoder.local import read_on_first_use
from core.base.encoder import EncoderFailed, EncoderSettings
from core.desk.desk import read_desk
from tests.support.encoder import real_encoder


async def test_a_translation_is_nearer_than_another_topic():
    english, chinese, other = await real_encoder().encode(["where is my order", "我的订单在哪里", "nice weather"])
    assert english @ chinese > 0.9 > 0.3 > english @ other


async def test_any_text_gets_a_unit_vector_that_does_not_depend_on_its_batch():
    texts = ["", "\ud83d", "long " * 5000, *(f"parcel {'very ' * (number % 7)}late {number}" for number in range(40))]
    together = await real_encoder().encode(texts)
    assert np.linalg.norm(together, axis=1) == pytest.approx(1, abs=1e-4)
    assert together[9] @ (await real_encoder().encode([texts[9]]))[0] > 0.995
    assert (await real_encoder().encode([])).shape == (0, 384)


async def test_callers_who_wait_share_a_batch_and_outlive_one_who_gives_up():
    calls, started, go = [], threading.Event(), threading.Event()

    def model(texts):
        calls.append(list(texts))
        started.set()
        go.wait()
        return np.ones((len(texts), 2), np.float32)

    encoder = BatchingEncoder("ones", model, workers=1)
    first = asyncio.create_task(encoder.encode(["a"]))
    await asyncio.to_thread(started.wait)
    impatient, *others = (asyncio.create_task(encoder.encode([text])) for text in "bbca")
    await asyncio.sleep(0)
    impatient.cancel()
    await asyncio.sleep(0)
    go.set()
    await asyncio.gather(first, *others)
    await encoder.encode(["c"])
    assert calls == [["a"], ["b", "c"]]


async def test_more_callers_than_a_batch_holds_are_all_served():
    encoder = BatchingEncoder("lengths", lambda texts: np.array([[len(text), 1] for text in texts], np.float32), 1)
    vectors = await asyncio.gather(*(encoder.encode(["x" * length]) for length in range(100)))
    assert [round(vector[0, 0] / vector[0, 1]) for vector in vectors] == list(range(100))


async def test_a_lazy_encoder_gives_the_same_vectors():
    lazy = load_encoder(EncoderSettings(), lazily=True)
    assert (await lazy.encode(["lazy parcel"]))[0] @ (await real_encoder().encode(["lazy parcel"]))[0] > 0.999


async def test_a_model_read_on_first_use_fails_only_then(tmp_path):
    encoder = BatchingEncoder("missing", read_on_first_use(tmp_path, 1), workers=1)
    with pytest.raises(EncoderFailed, match="can't be read"):
        await encoder.encode(["parcel"])


def tiny_bert(folder):
    """Random weights, laid out as sentence-transformers saves them."""
    rng, size = np.random.default_rng(0), 16
    (folder / "1_Pooling").mkdir(parents=True)
    (folder / "1_Pooling/config.json").write_text("{}")
    config = {"model_type": "bert", "hidden_act": "gelu", "layer_norm_eps": 1e-12, "hidden_size": size}
    (folder / "config.json").write_text(
        json.dumps(config | {"num_hidden_layers": 1, "num_attention_heads": 2, "vocab_size": 3})
    )
    tokenizer = Tokenizer(models.WordLevel({"?": 0, "bread": 1, "cake": 2}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    rows = {"word": 3, "position": 128, "token_type": 2}
    shapes = {f"embeddings.{name}_embeddings.weight": (count, size) for name, count in rows.items()}
    at = "encoder.layer.0"
    for name in ("embeddings", f"{at}.attention.output", f"{at}.output"):
        shapes |= {f"{name}.LayerNorm.weight": size, f"{name}.LayerNorm.bias": size}
    for name in ("self.query", "self.key", "self.value", "output.dense"):
        shapes |= {f"{at}.attention.{name}.weight": (size, size), f"{at}.attention.{name}.bias": size}
    for name in ("intermediate", "output"):
        shapes |= {f"{at}.{name}.dense.weight": (size, size), f"{at}.{name}.dense.bias": size}
    save_file(
        {name: rng.normal(size=shape).astype(np.float32) for name, shape in shapes.items()},
        folder / "model.safetensors",
    )


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("adapters.encoder.loader.user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache" / "encoders"


async def test_a_model_in_the_desks_folder_is_converted_once_though_two_want_it(tmp_path, empty_cache, capfd):
    tiny_bert(tmp_path / "models/tiny")
    (tmp_path / "desk.yaml").write_text("encoder: {model: models/tiny}")
    with ThreadPoolExecutor() as pool:
        one, two = pool.map(desk_encoder, [read_desk(tmp_path)] * 2)
    assert capfd.readouterr().err.count("Preparing the encoder") == 1
    bread, cake = await one.encode(["bread", "cake"])
    assert (await two.encode(["cake"]))[0] == pytest.approx(cake, abs=1e-3)
    assert bread != pytest.approx(cake, abs=1e-3)


def test_a_model_that_cannot_be_had_is_said_once_and_leaves_nothing_behind(tmp_path, empty_cache, caplog):
    tiny_bert(tmp_path / "model")
    (tmp_path / "model/config.json").write_text('{"model_type": "mpnet"}')
    assert load_encoder(EncoderSettings(model=str(tmp_path / "model"))) is None
    [warning] = caplog.messages
    assert "only BERT models" in warning
    assert not [path for path in empty_cache.iterdir() if path.is_dir()]


def test_the_encoder_can_be_turned_off(caplog):
    assert load_encoder(EncoderSettings(model="none")) is None
    assert not caplog.messages
