import shutil

import pytest

from bots.wiring.routing import build_router
from core.base.encoder import EncoderFailed
from core.desk.desk import read_desk
from tests.support.encoder import real_encoder
from tests.support.routing import BAKERY, router_for


class Watched:
    """The real encoder, with a record of what it was asked and a switch to take it down."""

    def __init__(self):
        self.name, self.asked, self.down = real_encoder().name, [], False

    async def encode(self, texts):
        if self.down:
            raise EncoderFailed("it is down")
        self.asked += texts
        return await real_encoder().encode(texts)


def stored(folder):
    return {file.name: file.stat().st_mtime_ns for file in folder.glob("data/routing/*")}


async def test_a_copied_desk_is_not_trained_again_and_routes_the_same(tmp_path):
    trained = await router_for(tmp_path / "one", encoder=real_encoder())
    copy = shutil.copytree(tmp_path / "one", tmp_path / "two", copy_function=shutil.copyfile)
    before = stored(copy)
    loaded = await build_router(read_desk(copy), real_encoder())
    assert stored(copy) == before != {}
    first, second = [await router.route("any peanuts inside?") for router in (trained, loaded)]
    assert (second.intent, second.why) == (first.intent, first.why)
    assert second.confidence == pytest.approx(first.confidence, abs=1e-4)


async def test_a_new_example_is_learnt_and_only_it_is_encoded(tmp_path):
    await router_for(tmp_path, encoder=real_encoder())
    encoder = Watched()
    router = await router_for(tmp_path, BAKERY + "parking: {examples: where can i park}", encoder)
    assert encoder.asked == ["where can i park"]
    assert (await router.route("where can i park?")).intent == "parking"


async def test_new_synonyms_retrain_and_old_classifiers_are_cleared_away(tmp_path):
    for word in ("gateau", "torte", "kuchen", "tarta"):
        router = await router_for(tmp_path, desk_yaml=f"synonyms: {{{word}: cake}}")
        assert (await router.route(f"book a {word}")).why.endswith(word)
    assert len(stored(tmp_path)) == 3


async def test_a_damaged_classifier_is_made_again(tmp_path):
    await router_for(tmp_path)
    [file] = tmp_path.glob("data/routing/*")
    file.write_bytes(file.read_bytes()[:500])
    assert (await (await router_for(tmp_path)).route("when do you open")).intent == "hours"
    assert file.stat().st_size > 500


async def test_ngrams_carry_on_while_the_encoder_is_down(tmp_path):
    encoder = Watched()
    router = await router_for(tmp_path / "running", encoder=encoder)
    encoder.down = True
    assert (await router.route("含有花生成分嗎")).tier == "vector"
    starting = await router_for(tmp_path / "starting", encoder=encoder)
    assert (await starting.route("when do you open")).intent == "hours"
    encoder.down = False
    recovered = await router.route("含有花生成分嗎")
    assert (recovered.tier, recovered.intent) == ("vector", "allergy")
