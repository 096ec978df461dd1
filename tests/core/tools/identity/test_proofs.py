import asyncio

import pytest
from aiohttp import web

from adapters.store.maintenance import retention
from adapters.store.maintenance.retention import remove
from core.desk.tools.errors import NeedsLink, NeedsProof, NotPrivate, ToolFailed
from core.tools.identity import authorise, check_proof, is_record_open, open_records
from tests.support.tools import opened


async def tries(library, card, pin, *users):
    return [await check_proof(library.turn(user), card, pin) for user in users]


async def test_a_proof_opens_one_record_to_one_user_for_a_day(library):
    assert await check_proof(library.turn(), "a", "7311") == "proved"
    await authorise(library.turn(), library.desk.tools["loans"], {"card": "a"})
    for user, card in (("ann", "b"), ("bo", "a")):
        with pytest.raises(NeedsProof) as needed:
            await authorise(library.turn(user), library.desk.tools["loans"], {"card": card})
        assert needed.value.record == card
    library.wait(hours=23)
    await check_proof(library.turn(), "b", "9054")
    assert await open_records(library.turn()) == ["b", "a"]
    library.wait(hours=1)
    assert not await is_record_open(library.turn(), "a")


async def test_only_public_tools_run_in_a_group(library):
    await check_proof(library.turn(), "a", "7311")
    group = library.turn(private=False)
    await authorise(group, library.desk.tools["card_design"], {"card": "b"})
    for tool in ("loans", "my_cards"):
        with pytest.raises(NotPrivate):
            await authorise(group, library.desk.tools[tool], {"card": "a"})
    with pytest.raises(NeedsLink):
        await authorise(library.turn(), library.desk.tools["my_cards"], {})


async def test_the_checks_are_offered_to_nobody_and_their_trace_holds_no_proof(library):
    assert not {"check_pin", "holder"} & library.desk.tools.keys()
    traces = []
    for pin in ("7311", "7312"):
        await check_proof(turn := library.turn(), "a", pin)
        traces.append(turn.recorder.steps())
    assert traces[0][1].notes["arguments"] == {"card": "a", "pin": "***"}
    assert [step.input_hash for step in traces[0]] == [step.input_hash for step in traces[1]]


async def test_three_wrong_tries_lock_a_user_for_an_hour_from_the_last(library):
    verdicts = []
    for card in ("a", "b", "a"):
        library.wait(minutes=20)
        verdicts += await tries(library, card, "0000", "ann")
    assert verdicts == ["wrong", "wrong", "locked"]
    library.wait(minutes=59)
    assert await tries(library, "a", "7311", "ann", "bo") == ["locked", "proved"]
    assert len(library.api.requests) == 4
    library.wait(minutes=1)
    assert await tries(library, "a", "0000", "ann") + await tries(library, "a", "7311", "ann") == ["wrong", "proved"]


async def test_proving_ones_own_record_buys_no_more_guesses(library):
    await tries(library, "b", "0000", "ann", "ann")
    assert await tries(library, "a", "7311", "ann") + await tries(library, "b", "0001", "ann") == ["proved", "locked"]


@pytest.mark.parametrize("card", ["a", "unknown"])
async def test_five_wrong_tries_lock_a_record_however_it_is_spelt_and_whether_or_not_it_exists(library, card):
    verdicts = await tries(library, card, "0000", "u1", "u2", "u3") + await tries(
        library, card.upper(), "1", "u4", "u5"
    )
    assert verdicts == ["wrong"] * 4 + ["locked"]
    assert await tries(library, card, "7311", "u6") == ["locked"]
    assert len(library.api.requests) == 5


async def test_guesses_at_once_from_two_processes_learn_no_more_than_guesses_in_turn(library, tmp_path):
    async with opened(tmp_path) as other:
        other.now = library.now
        guesses = [check_proof(each.turn(f"u{n}"), "a", f"000{n}") for n, each in enumerate((library, other) * 5)]
        assert sorted(await asyncio.gather(*guesses)) == ["locked"] * 6 + ["wrong"] * 4


async def test_many_right_proofs_at_once_lock_nothing(library):
    assert set(await asyncio.gather(*(check_proof(library.turn(f"u{n}"), "a", "7311") for n in range(10)))) == {
        "proved"
    }


async def test_a_message_handled_again_and_an_outage_cost_no_try(library):
    library.api.script = [(500, {}), (401, {}), (200, "<html>")]
    for _ in range(3):
        with pytest.raises(ToolFailed):
            await check_proof(library.turn(), "a", "0000")
    assert [await check_proof(library.turn(key="same"), "a", "0000") for _ in range(4)] == ["wrong"] * 4


@pytest.mark.parametrize("status", [400, 404])
async def test_a_web_servers_error_page_is_a_fault_and_costs_no_try(library, status):
    page = "<!DOCTYPE html>\n<title>Not Found</title>"
    library.api.script = [web.Response(status=status, text=page, content_type="text/html") for _ in range(4)]
    for _ in range(4):
        with pytest.raises(ToolFailed, match=f"{status} with a web page"):
            await check_proof(library.turn(), "a", "7311")
    assert await check_proof(library.turn(), "a", "7311") == "proved"


@pytest.mark.parametrize("body", ["", "no such card"])
async def test_a_404_that_is_no_web_page_still_means_an_unknown_record(library, body):
    library.api.script = [web.Response(status=404, text=body, content_type="text/html")]
    assert await check_proof(library.turn(), "z", "7311") == "wrong"


async def test_clearing_out_keeps_a_lock_that_still_holds(library):
    await tries(library, "a", "0000", "ann", "ann")
    library.wait(minutes=59)
    await tries(library, "a", "0000", "ann")
    library.wait(minutes=59)
    await remove(library.store.database, retention.proofs(library.now))
    assert await tries(library, "a", "7311", "ann") == ["locked"]
    library.wait(minutes=62)
    assert await remove(library.store.database, retention.proofs(library.now)) == 6
