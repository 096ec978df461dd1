import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import pairwise

import pytest

from adapters.channel import RateLimit
from adapters.cluster.dispatcher import ClusterDispatcher
from adapters.cluster.locks import run_with_lock
from tests.support import dispatching
from tests.support.demo import write
from tests.support.dispatching import ScriptedChannel, message
from tests.support.running import greeter, running
from tests.support.waiting import until


@pytest.fixture
def url(postgres, monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATABASE_URL", made := postgres.new_database())
    return made


@asynccontextmanager
async def members(folder, url, channels, turn=dispatching.echo):
    dispatch = partial(ClusterDispatcher, url=url, works=True)
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(dispatching.running(folder, turn, channel, dispatch=dispatch))
            for channel in channels
        ]


async def test_an_ingress_with_no_worker_says_so_until_one_starts(tmp_path, url, monkeypatch):
    monkeypatch.setattr("adapters.dispatch.dispatcher.SWEEP_SECONDS", 0.02)
    async with dispatching.running(tmp_path, dispatch=partial(ClusterDispatcher, url=url, works=False)) as ingress:
        ingress.dispatcher.start_sweep()
        (alert,) = await until(lambda: ingress.store.alerts.latest(10))
        assert (alert.kind, "no worker" in ingress.dispatcher.problem) == ("no_worker", True)
        async with members(tmp_path, url, [ScriptedChannel()]):
            await until(lambda: ingress.dispatcher.problem is None)


async def test_a_duty_has_one_holder_at_a_time_and_passes_on(url):
    holders, most = [], 0

    async def duty():
        nonlocal most
        holders.append(asyncio.current_task())
        most = max(most, sum(not holder.done() for holder in holders))
        await asyncio.Event().wait()

    first = asyncio.create_task(run_with_lock(url, "polling", duty))
    await until(lambda: holders)
    second = asyncio.create_task(run_with_lock(url, "polling", duty))
    await run_with_lock(url, "another duty", lambda: asyncio.sleep(0.3))
    first.cancel()
    await until(lambda: len(holders) == 2)
    second.cancel()
    await asyncio.gather(first, second, return_exceptions=True)
    assert most == 1


async def test_each_conversation_keeps_its_order_wherever_its_messages_come_in(tmp_path, url):
    channel, chats = ScriptedChannel(), "abcde"
    async with members(tmp_path, url, [channel, channel]) as rigs:
        for number in range(6):
            asked = [message(f"/{number}", chat, command=str(number), key=f"{chat}{number}") for chat in chats]
            await asyncio.gather(*(rig.dispatcher.accept(asked) for rig in rigs))
        await until(lambda: len(channel.sent) >= 30)
    assert [channel.texts(chat) for chat in chats] == [[f"re: /{number}" for number in range(6)]] * 5


async def test_a_platforms_pace_holds_for_the_whole_cluster(tmp_path, url):
    channels = [ScriptedChannel(lambda _: [RateLimit("all", 1, 0.05)]) for _ in range(2)]
    async with members(tmp_path, url, channels) as rigs:
        for number in range(12):
            await rigs[number % 2].dispatcher.accept([message("hi", str(number))])
        await until(lambda: sum(len(channel.sent) for channel in channels) == 12)
    times = sorted(made.at for channel in channels for made in channel.sent)
    assert min(later - earlier for earlier, later in pairwise(times)) >= 0.045


async def test_every_process_takes_up_new_knowledge_and_a_new_version(tmp_path, url):
    async with running(greeter(tmp_path / "here")) as here, running(greeter(tmp_path / "there")) as there:
        greeter(tmp_path / "here", "two")
        await there.until_it_says("two")

        write(tmp_path / "here", {"docs/hours.md": "# Opening hours\n\nThe bakery opens at 06:45 every morning.\n"})
        await here.engine.library.sync()

        async def is_known():
            return "06:45" in (await there.say("When does the bakery open?")).text

        await until(is_known)
