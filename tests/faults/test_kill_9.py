import signal
import sys

from tests.support.commands import served
from tests.support.counter import counter

STORING = "adapters.store.repositories.inbox:InboxStore.accept"
CHANGE_BEGUN = "adapters.store.repositories.ledger:StoredLedger.begin"
CHANGE_SETTLED = "adapters.store.repositories.ledger:StoredLedger.settle"
COMMIT = "adapters.store.repositories.conversations:ConversationStore.commit"
SENDING = "adapters.dispatch.sender:Transport.send"

PAID, UNCLEAR = "Paid", "can't tell whether"
STAGES = [  # where it dies, what the customer hears in the end, and how many payments are made
    ("before", STORING, PAID, 1),
    ("after", STORING, PAID, 1),
    ("after", CHANGE_BEGUN, UNCLEAR, 0),
    ("before", CHANGE_SETTLED, UNCLEAR, 1),
    ("before", COMMIT, PAID, 1),
    ("after", COMMIT, PAID, 1),
    ("after", SENDING, PAID, 1),
]


async def test_at_whatever_stage_a_turn_dies_its_yes_is_answered_once_and_never_paid_twice(tmp_path):
    """Each life finishes the last one's customer, and then dies over its own."""
    trigger = tmp_path / "die"
    async with counter(tmp_path / "desk") as shop:

        async def finish(address, customer, unacked):
            for event in unacked:  # as Slack would
                assert await shop.is_acked(address, event)
            await shop.reply(customer, 2)

        unacked = []
        for customer, (when, place, *_) in enumerate(STAGES, 1):
            dying = (sys.executable, "-m", "tests.support.dying", trigger, when, place)
            async with served(shop.desk, shop.env, main=dying) as (server, address):
                if customer > 1:
                    await finish(address, customer - 1, unacked)
                await shop.ask_to_pay(address, customer)
                trigger.touch()
                yes = shop.event(customer, "yes")
                unacked = [] if await shop.is_acked(address, yes) else [yes]
                assert await server.wait() == -signal.SIGKILL
                trigger.unlink()
        async with served(shop.desk, shop.env) as (server, address):
            await finish(address, len(STAGES), unacked)
            server.terminate()
            await server.wait()

    for customer, (when, place, heard, payments) in enumerate(STAGES, 1):
        _, answer = shop.replies(customer)
        assert (when, place, heard in str(answer), shop.payments(customer)) == (when, place, True, payments)
