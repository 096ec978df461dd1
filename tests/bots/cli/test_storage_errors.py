from adapters.store.connection import open_database_at
from tests.support.commands import frontdesk


async def test_a_database_that_refuses_writes_is_explained(tmp_path, postgres):
    async with open_database_at(url := postgres.new_database()):
        replica = {"FRONTDESK_DATABASE_URL": f"{url}?options=-cdefault_transaction_read_only%3Don"}
    ended = await frontdesk("staff", "add", "mei", "--desk", tmp_path, env=replica)
    assert (ended.code, "Traceback" in ended.err) == (2, False)
    assert "read-only transaction. Check that the database is up, can be written" in ended.err
