import shutil
from dataclasses import replace

import pytest
from sqlmodel import SQLModel

from adapters.store.maintenance import retention
from adapters.store.maintenance.retention import remove
from core.base.errors import ConfigError
from core.desk.desk import read_desk
from core.handoff.staff_actions import DecideApproval
from ops.replay.playback import replay_turn
from tests.support.commands import frontdesk
from tests.support.demo import DEMO, talking_to_demo, write
from tests.support.model import ModelServer
from tests.support.running import LEAD, greeter, running


async def _replay(chat, trace, desk=None):
    return await replay_turn(trace, chat.store, desk or chat.desk, chat.services)


async def _everything(chat):
    tables = SQLModel.metadata.sorted_tables
    return await chat.store.database.read(lambda it: [it.connection().execute(one.select()).all() for one in tables])


def _edited(chat, folder, file, old, new):
    shutil.copytree(DEMO, folder, ignore=shutil.ignore_patterns("data", "docs"), dirs_exist_ok=True)
    text = (DEMO / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new))
    return replace(chat.desk, flows=read_desk(folder).flows)


async def test_every_turn_replays_the_same_days_later_and_nothing_is_changed(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        words = ["Cancel my order", "202600000102", "1111", "1357", "保修多久", "yes", "Track 202600000102"]
        said = [await chat.say(text) for text in words]
        said += [await chat.say(text, "bo") for text in ("Cancel 202600000411, phone ends 8642", "yes")]
        (approval,) = await chat.store.tickets.pending_approvals()
        await chat.dispatcher.staff_actions.act(LEAD, DecideApproval(do="approve", approval=approval.id))
        await chat.dispatcher.until_idle()
        (decided,) = await chat.store.turns.between(said[-1].trace.conversation, 2, 3)
        said += [await chat.say(text, "bo") for text in ("Recommend a light laptop", "I want a human", "hello?")]
        assert {each.outcome for each in said} >= {"asked", "refused", "confirm", "answered", "handoff"}
        assert decided.outcome == "done"

        chat.clock.skip(days=3)
        before, delivered = await _everything(chat), len(chat.delivered)
        for trace in (*(each.trace for each in said), decided):
            replay = await _replay(chat, trace)
            assert (replay.difference, replay.now.reply) == (None, trace.reply)
        assert (await _everything(chat), len(chat.delivered)) == (before, delivered)


async def test_it_points_at_the_step_that_an_edit_changed(tmp_path):
    async with talking_to_demo(tmp_path / "shop") as chat:
        said = await chat.say("Return 202600000402, phone ends 8642, I changed my mind")
        kinder = _edited(chat, tmp_path / "new", "flows/return_order.yaml", "delivery > 7", "delivery > 9")
        replay = await _replay(chat, said.trace, kinder)
        assert (replay.then.outcome, replay.now.outcome) == ("answered", "confirm")
        assert "verdict" in replay.difference.step
        assert "too_late" in str(replay.difference.then)


async def test_a_call_that_was_not_recorded_is_not_made(tmp_path):
    async with talking_to_demo(tmp_path / "shop") as chat:
        said = await chat.say("Track 202600000101, phone ends 1357")
        nosier = _edited(chat, tmp_path / "new", "flows/order_status.yaml", "steps:\n", "steps:\n  - call: products\n")
        replay = await _replay(chat, said.trace, nosier)
        assert any("no result was recorded" in (step.error or "") for step in replay.now.steps)
        assert replay.difference


async def test_a_model_is_asked_again_only_if_its_prompt_has_changed(tmp_path):
    intents = "chat: {handler: small_talk, reply: chitchat, patterns: [nice day]}"
    write(greeter(tmp_path), {"intents/all.yaml": intents})
    async with ModelServer({"remark": "A nice day indeed."}, {"remark": "Yes, a nice day."}) as model:
        write(tmp_path, {".env": "".join(f"{name}={value}\n" for name, value in model.env.items())})
        async with running(tmp_path) as desk:
            said = await desk.say("nice day")
            assert (await _replay(desk, said.trace, desk.engine.desk())).difference is None
            assert said.text.startswith("A nice day indeed.")
            assert len(model.requests) == 1

            write(tmp_path, {"prompts/small_talk.md": "Be brief."})
            edited = replace(desk.engine.desk(), instructions=read_desk(tmp_path).instructions)
            replay = await _replay(desk, said.trace, edited)
            assert replay.difference.what == "prompt"
            assert replay.now.reply.startswith("Yes, a nice day.")


@pytest.mark.usefixtures("on_each_database")
async def test_erasing_a_user_erases_their_recordings_and_old_ones_expire(tmp_path):
    async with talking_to_demo(tmp_path) as chat:
        other, own = await chat.say("hello", "bo"), await chat.say("Erase all the data you hold on me")
        erased = await chat.say("yes")
        assert await chat.store.recordings.get(own.trace.trace_id) is None
        with pytest.raises(ConfigError, match="not stored"):
            await _replay(chat, erased.trace)
        assert await chat.store.recordings.get(other.trace.trace_id)
        assert await remove(chat.store.database, retention.recordings(chat.clock())) == 1


async def test_the_command_shows_new_wording_and_exits_1_on_an_unknown_id(tmp_path):
    async with running(greeter(tmp_path)) as desk:
        said = await desk.say("hello")
    greeter(tmp_path, "two")
    shown = await frontdesk("replay", said.replies[0].footer, "--desk", tmp_path)
    assert shown.code == 0
    assert shown.out.endswith("then: one\n  now:  two\n")
    assert (await frontdesk("replay", "aaaaaaaaaaaa", "--desk", tmp_path)).code == 1
