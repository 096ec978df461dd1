import asyncio
from collections import defaultdict

from hypothesis import given
from hypothesis import strategies as st

from adapters.dispatch.keyed_workers import KeyedWorkers


@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(0, 3)), max_size=30))
def test_however_wakes_interleave_all_work_is_done_once_and_in_order(arrivals):
    stored, done, busy = defaultdict(list), defaultdict(list), []

    async def drain(key, *, resumed):
        overlaps.append(key in busy)
        busy.append(key)
        taken, stored[key] = stored[key], []
        for number in taken:
            await asyncio.sleep(0)
            done[key].append(number)
        busy.remove(key)

    async def arrive():
        workers = KeyedWorkers(drain)
        for number, (key, pauses) in enumerate(arrivals):
            stored[key].append(number)
            workers.wake(key)
            for _ in range(pauses):
                await asyncio.sleep(0)
        await workers.until_idle()

    overlaps = []
    asyncio.run(arrive())
    assert not any(overlaps)
    assert all(done[key] == [n for n, (to, _) in enumerate(arrivals) if to == key] for key in "abc")
