import asyncio
import resource

import pytest

from tests.support.commands import served
from tests.support.counter import counter
from tests.support.waiting import until


def held_at(api, path):
    """Keeps the back end from answering at one path until the event is set."""
    release = asyncio.Event()

    async def answer(request):
        if request.path == path:
            await release.wait()
        return 200, {"ok": True}

    api.usual = answer
    return release


async def pay_through_an_outage(shop, address, begin, end):
    """The store fails while one customer's payment is being made, and another writes meanwhile."""
    await shop.ask_to_pay(address, 1)
    release = held_at(shop.api, "/pay")
    await shop.say(address, 1, "yes")
    await until(lambda: shop.payments(1))
    await asyncio.to_thread(begin)
    try:
        release.set()
        refused = shop.event(2, "go 2 books")
        assert not await shop.is_acked(address, refused)
        await asyncio.sleep(1)
    finally:
        await asyncio.to_thread(end)
    assert await shop.is_acked(address, refused)
    assert "sum: 2" in await shop.reply(2)
    assert ("Paid 1" in await shop.reply(1, 2), shop.payments(1)) == (True, 1)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
async def test_a_full_disk_refuses_the_ack_and_work_goes_on_when_there_is_room(tmp_path):
    async with counter(tmp_path) as shop, served(shop.desk, shop.env) as (server, address):

        def room(size):
            return lambda: resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        await pay_through_an_outage(shop, address, room(0), room(resource.RLIM_INFINITY))


async def test_a_restart_of_the_database_loses_nothing(tmp_path, postgres):
    database = {"FRONTDESK_DATABASE_URL": postgres.new_database()}
    async with counter(tmp_path) as shop, served(shop.desk, shop.env | database) as (_, address):
        await pay_through_an_outage(shop, address, postgres.stop, postgres.start)
