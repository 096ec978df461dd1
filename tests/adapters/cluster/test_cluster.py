import asyncio
import signal
from contextlib import AsyncExitStack

from tests.support.commands import frontdesk, served
from tests.support.counter import counter
from tests.support.tools import hang
from tests.support.waiting import until


async def test_survivors_take_over_from_a_paused_worker_and_a_dead_one(tmp_path, postgres):
    url = postgres.new_database()
    async with counter(tmp_path) as shop, AsyncExitStack() as stack:

        def start(name, role):
            """Each calls the back end under its own name, which tells who has a turn."""
            env = shop.env | {"FRONTDESK_DATABASE_URL": url, "API": f"{shop.api.url}/{name}"}
            return stack.enter_async_context(served(shop.desk, env, "--role", role))

        async def stall(customer, how):
            shop.api.script, seen = [hang], len(shop.api.requests)
            await shop.say(address, customer, f"go {customer} books")
            await until(lambda: shop.api.requests[seen:], 60)
            process = workers[shop.api.requests[seen].path.split("/")[1]]
            process.send_signal(how)
            return process

        (_, address), (a, worker_address), (b, _) = await asyncio.gather(
            start("door", "ingress"), start("a", "worker"), start("b", "worker")
        )
        assert b"answers only /healthz" in await a.stdout.readline()
        workers = {"a": a, "b": b}
        assert not await shop.is_acked(worker_address, shop.event(9, "hello"))

        paused = await stall(1, signal.SIGSTOP)
        assert "sum: 1" in await shop.reply(1)
        await shop.say(address, 1, "yes")
        assert "Paid 1" in await shop.reply(1, 2)
        paused.send_signal(signal.SIGCONT)

        await stall(2, signal.SIGKILL)
        assert "sum: 2" in await shop.reply(2)
        await shop.say(address, 2, "yes")
        assert "Paid 2" in await shop.reply(2, 2)

        report = await frontdesk("report", "--json", "--desk", shop.desk, env={"FRONTDESK_DATABASE_URL": url})
    assert {name: count for name, count in report.rows[0]["outcomes"].items() if count} == {"confirm": 2, "done": 2}
    assert [(len(shop.replies(customer)), shop.payments(customer)) for customer in (1, 2)] == [(2, 1), (2, 1)]
    assert not any(request.path.startswith("/door") for request in shop.api.requests)


async def test_a_desk_copied_from_sqlite_carries_on_where_it_was(tmp_path, postgres):
    url = postgres.new_database()
    async with counter(tmp_path) as shop:
        async with served(shop.desk, shop.env) as (_, address):
            await shop.ask_to_pay(address, 1)
            shop.api.script = [hang]
            await shop.say(address, 2, "go 2 books")
        shop.api.script = []
        assert (await frontdesk("db", "copy", url, "--desk", shop.desk)).code == 0
        again = await frontdesk("db", "copy", url, "--desk", shop.desk)
        assert (again.code, "is in use" in again.err) == (2, True)
        async with served(shop.desk, shop.env | {"FRONTDESK_DATABASE_URL": url}) as (_, address):
            await shop.say(address, 1, "yes")
            assert "Paid 1" in await shop.reply(1, 2)
            assert "sum: 2" in await shop.reply(2)
