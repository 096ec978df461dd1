import shutil
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.base.clock import system_clock
from core.base.errors import ConfigError
from core.desk.contents import read_contents
from core.desk.rollout import Rollout
from ops.versions.comparison import figures_of
from ops.versions.overview import overview
from tests.support.commands import frontdesk
from tests.support.demo import write
from tests.support.running import LEAD, greeter, running
from tests.support.waiting import until

USERS = [f"u{number}" for number in range(20)]


async def test_an_edit_goes_live_and_a_broken_one_leaves_the_last_good_version(tmp_path):
    async with running(greeter(tmp_path)) as desk:
        first = (await desk.say("hello")).trace.desk_version
        greeter(tmp_path, "two")
        await desk.until_it_says("two")
        assert (await desk.say("hello")).trace.desk_version != first

        greeter(tmp_path, "[three")
        (alert,) = await until(desk.store.alerts.latest)
        assert alert.kind == "broken_edit"
        assert "own.yaml:" in alert.text
        assert await desk.greeting() == "two"

        greeter(tmp_path, "three")
        await desk.until_it_says("three")


async def test_new_examples_are_learnt_without_a_restart(tmp_path):
    async with running(greeter(tmp_path)) as desk:
        intents = "cakes: {handler: small_talk, reply: greeting, examples: [lemon cake, carrot cake, a birthday cake]}"
        write(tmp_path, {"intents/all.yaml": intents})

        async def knows_cakes():
            return (await desk.say("a carrot cake")).trace.intent == "cakes"

        assert await until(knows_cakes)


@pytest.mark.usefixtures("on_each_database")
async def test_a_candidate_keeps_its_users_and_is_compared_and_promoted(tmp_path):
    async with running(greeter(tmp_path)) as desk:
        await desk.control.try_candidate(50, LEAD)
        greeter(tmp_path, "two")

        async def candidate():
            rollout = await desk.store.versions.rollout()
            return rollout.candidate and rollout

        rollout = await until(candidate)
        chosen = [user for user in USERS if rollout.version_for(f"terminal:{user}") == rollout.candidate]
        assert 0 < len(chosen) < len(USERS)
        await desk.until_it_says("two", chosen[0])
        assert [user for user in USERS if await desk.greeting(user) == "two"] == chosen

        found = await overview(desk.store)
        users = found.comparison.figures[0]
        assert (users.candidate, found.differing, found.comparison.verdict) == (
            len(chosen),
            ("wording/own.yaml",),
            "too_few",
        )

        with pytest.raises(ConfigError, match="The candidate is now"):
            await desk.control.promote(LEAD, "zzz")
        await desk.control.promote(LEAD)
        await desk.until_it_says("two", next(user for user in USERS if user not in chosen))
        assert [row.action for row in await desk.store.audit.latest()] == ["promote_version", "try_version"]


async def test_a_roll_back_outlasts_restarts_and_edits_and_loses_nothing(tmp_path):
    async with running(greeter(tmp_path)) as desk:
        greeter(tmp_path, "two")
        await desk.until_it_says("two")
        await desk.control.roll_back(LEAD)
        await desk.until_it_says("one")
    assert "two" in (tmp_path / "wording/own.yaml").read_text()

    write(greeter(tmp_path, "three"), {"wording/more.yaml": "thanks: no trouble"})
    edited = read_contents(tmp_path)
    async with running(tmp_path) as desk:
        assert await desk.greeting() == "one"
        kept = await desk.control.restore(desk.engine.desk().version, LEAD)
        assert not (tmp_path / "wording/more.yaml").exists()
        assert (await desk.store.versions.rollout()).follows_files
        await desk.control.restore(kept, LEAD)
        assert read_contents(tmp_path) == edited
        await desk.until_it_says("three")


async def test_a_process_with_an_old_copy_of_the_files_follows_the_database(tmp_path):
    async with running(greeter(tmp_path / "a")) as first:
        shutil.copytree(tmp_path / "a", tmp_path / "b", ignore=shutil.ignore_patterns("data"))
        (tmp_path / "b" / "data").symlink_to(tmp_path / "a" / "data")
        async with running(tmp_path / "b") as second:
            greeter(tmp_path / "a", "two")
            await second.until_it_says("two")
        async with running(tmp_path / "b") as restarted:
            assert (await restarted.greeting(), await first.greeting("bo")) == ("two", "two")


def test_secrets_and_data_are_no_part_of_a_version(tmp_path):
    names = (".env", "tools/.env", "data/x.db", "docs/a.md", "calibration/routing.csv")
    write(greeter(tmp_path), dict.fromkeys(names, "x"))
    assert sorted(read_contents(tmp_path)) == ["calibration/routing.csv", "desk.yaml", "wording/own.yaml"]


async def test_serve_names_the_way_back_from_a_broken_edit_and_the_edit_is_kept(tmp_path):
    async with running(greeter(tmp_path)):
        pass
    greeter(tmp_path, "[two")
    refused = await frontdesk("serve", "--desk", tmp_path, "--port", "0")
    assert refused.code == 2
    assert "own.yaml" in refused.err
    assert "versions restore" in refused.err
    assert (await frontdesk("versions", "--desk", tmp_path, "restore")).code == 0
    async with running(tmp_path) as desk:
        assert await desk.greeting() == "one"
        (broken,) = [each for each in await desk.store.versions.latest(9) if not each.usable]
        assert (await desk.store.versions.contents(broken))["wording/own.yaml"] == b"greeting: [two\n"
        with pytest.raises(ConfigError, match="has a mistake"):
            await desk.control.roll_back(LEAD, broken.id[:8])


@given(st.integers(0, 100), st.integers(0, 100))
def test_a_larger_share_keeps_the_users_of_a_smaller(one, other):
    def chosen(share):
        return {user for user in USERS if Rollout(live="a", files="b", share=share).version_for(user) == "b"}

    assert chosen(min(one, other)) <= chosen(max(one, other))
    assert (chosen(0), chosen(100)) == (set(), set(USERS))


@given(st.lists(st.sampled_from(["a", "b", "c", "w", "try", "promote", "back"])))
def test_an_edit_reaches_everyone_only_while_nothing_is_held(moves):
    now = system_clock()
    rollout, rejected = Rollout().seen("here", "a", now), set()

    def lost(old, new):
        return ("`identity` is removed.",) if new == "w" != old else ()

    for move in moves:
        before = rollout
        if move == "try":
            rollout = rollout.tried(10, now)
        elif move == "promote" and rollout.candidate:
            rollout = rollout.promoted()
        elif move == "back" and (rollout.previous or (rollout.candidate and rollout.share)):
            target = rollout.roll_back_target()
            rollout = rollout.rolled_back(target, lost(target, rollout.files))
            assert rollout.live not in rejected
            rejected.add(before.live)
            assert (rollout.share, rollout.files) == (0, before.files)
        elif len(move) == 1:
            rollout = rollout.seen("here", move, now, lost(rollout.live, move))
            goes_live = before.follows_files and move != "w"
            assert (rollout.live, rollout.files) == (move if goes_live else before.live, move)
        rejected.discard(rollout.live)
        assert rollout.live == "w" or "w" not in map(rollout.version_for, USERS)
        assert rollout.live not in rollout.earlier


def _no_answer(live, candidate):
    return next(figure for figure in figures_of(live, candidate) if figure.name == "no_answer").verdict


def test_a_difference_counts_only_across_enough_users():
    good, bad = Counter(turns=1), Counter(turns=1, no_answer=1)
    usual = [good] * 90 + [bad] * 10
    assert _no_answer(usual, [good] * 30 + [bad] * 20) == "worse"
    assert _no_answer([good] * 30 + [bad] * 20, usual) == "better"
    assert _no_answer(usual, [good] * 43 + [bad] * 7) == "unclear"
    assert _no_answer(usual, [bad] * 5) == "too_few"
    assert _no_answer(usual, [good] * 49 + [Counter(turns=500, no_answer=500)]) == "unclear"
