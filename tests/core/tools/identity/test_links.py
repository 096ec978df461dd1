import re
from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from core.tools.identity import is_record_open
from core.tools.links import TokenClaim, link_user, linked_customer, make_token, read_token
from tests.support.commands import frontdesk

SECRET = "a-secret-for-these-tests"
EXPIRY = datetime(2030, 1, 1, tzinfo=UTC)


def token_for(library, customer, secret=SECRET):
    return make_token(TokenClaim(customer, library.now + timedelta(minutes=15)), secret)


@given(st.from_regex(r"[A-Za-z0-9_-]{1,32}", fullmatch=True), st.integers(0, 63), st.characters())
def test_a_token_fits_a_start_link_and_no_altered_one_is_taken(customer, position, character):
    token = make_token(TokenClaim(customer, EXPIRY), SECRET)
    assert re.fullmatch(r"[A-Za-z0-9_-]{1,64}", token)
    altered = token[:position] + character + token[position + 1 :]
    assert read_token(altered, SECRET) == ((customer, EXPIRY) if altered == token else None)


async def test_a_link_opens_its_customers_records_until_it_lapses(library):
    assert await link_user(library.turn(), token_for(library, "R1"))
    assert [await is_record_open(library.turn(), card) for card in ("a", "b", "unknown")] == [True, False, False]
    await library.run("my_cards")
    assert library.api.requests[-1].query["reader"] == "R1"
    library.wait(days=30)
    assert not await is_record_open(library.turn(), "a")


async def test_a_token_is_its_first_users_alone(library):
    token = token_for(library, "R1")
    assert [await link_user(library.turn(user), token) for user in ("ann", "bo", "ann")] == [True, False, True]
    assert await linked_customer(library.turn("bo")) is None


async def test_an_expired_or_foreign_token_links_nobody(library):
    tokens = [token_for(library, "R1"), "", "R1"]
    library.wait(minutes=15)
    for token in (*tokens, token_for(library, "R1", "another desk's secret")):
        assert not await link_user(library.turn(), token)
    assert await linked_customer(library.turn()) is None


async def test_the_command_refuses_a_weak_secret_and_an_id_that_does_not_fit(tmp_path):
    weak = await frontdesk("link", "R1", "--desk", tmp_path, env={"FRONTDESK_LINK_SECRET": "short"})
    assert (weak.code, "short enough to guess" in weak.err) == (2, True)
    unfit = await frontdesk("link", "ann@example.com", "--desk", tmp_path)
    assert (unfit.code, "letters, digits" in unfit.err) == (2, True)
