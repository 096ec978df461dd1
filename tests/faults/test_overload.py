import asyncio

import pytest

from adapters.channel import Overloaded
from adapters.dispatch import backpressure
from tests.support.demo import write
from tests.support.dispatching import echo, message, running
from tests.support.waiting import until


async def test_the_queue_is_bounded_and_those_far_back_in_it_are_told_once(tmp_path, monkeypatch, on_each_database):
    monkeypatch.setattr(backpressure, "_RECOUNT_SECONDS", 0)
    release = asyncio.Event()

    async def held(*arguments):
        await release.wait()
        return await echo(*arguments)

    async with running(write(tmp_path, {"desk.yaml": "languages: [en]\nlimits: {queue: 20}"}), held) as rig:
        for chat in [*range(19), 18]:
            await rig.dispatcher.accept([message("hi", str(chat))])
        with pytest.raises(Overloaded):
            await rig.dispatcher.accept([late := message("hi", "late")])
        await until(lambda: len(rig.channel.sent) == 17)
        assert {made.chat for made in rig.channel.sent if "very busy" in made.text} == set(map(str, range(2, 19)))

        release.set()
        await rig.dispatcher.until_idle()
        await rig.answer(late)
    assert len({made.chat for made in rig.channel.sent if made.text.startswith("re: hi")}) == 20
    assert sum("very busy" in made.text for made in rig.channel.sent) == 17
