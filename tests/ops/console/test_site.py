import re
from pathlib import Path
from typing import get_args

from yarl import URL

from core.base.templates import names_in_template
from core.files.yaml_file import YamlFile
from core.handoff.staff_actions import StaffAction
from core.text.language import LANGUAGES
from knowledge.ranking.scorer import default_scorers
from ops import console
from ops.console.site import Console

HOME = Path(console.__file__).parent
TEXTS = {key: said for file in HOME.glob("texts/*") for key, said in YamlFile(file).read(dict[str, dict]).items()}


def test_every_text_is_in_every_language_with_the_same_values():
    for key, said in TEXTS.items():
        assert set(said) == set(LANGUAGES), key
        assert len(set(map(names_in_template, said.values()))) == 1, key


def test_every_text_that_is_asked_for_exists():
    source = "".join(file.read_text() for file in (*HOME.rglob("*.py"), *HOME.glob("templates/*")))
    asked = set(re.findall(r"""(?:\bt\(|\.text\(|\.fact\(|Refusal\(\d+, )["']([\w.]*[a-z0-9])["']""", source))
    asked |= {f"signal.{name}" for scorer in default_scorers().values() for name in scorer.rank}
    assert asked - TEXTS.keys() == set()


def test_every_audited_action_has_a_text_and_no_other_does():
    files = (file for package in ("adapters", "bots", "ops") for file in (HOME.parents[1] / package).rglob("*.py"))
    source = "".join(file.read_text() for file in files)
    named = r'(?:Lookup\(\s*|\.audit\(|(?:\bactor|DESK|operator\(\)), |action, is_done = |if write else )"(\w+)"'
    acts = {name for act in get_args(StaffAction) for name in get_args(act.model_fields["do"].annotation)}
    worded = {key.removeprefix("action.") for key in TEXTS if key.startswith("action.")}
    assert {*re.findall(named, source), *acts} == worded


async def test_every_tab_opens_in_every_language_with_nothing_inline_or_external(staff):
    tabs = re.findall(r'<a href="/console(/\w+)" ', (await staff.get("")).html.partition("<main>")[0])
    assert len(tabs) >= 6
    for language in LANGUAGES:
        for tab in (*tabs, "/account"):
            shown = await staff.get(tab, language=language)
            assert (shown.status, f'<html lang="{language}">' in shown.html) == (200, True)
            assert shown.headers["Content-Security-Policy"].startswith("default-src 'none'")
            assert not re.search(r'style=|<style|<script(?![^>]* src=)|(?:src|href)="(?!/console)', shown.html)
    for asset in set(re.findall(r"/assets/[\w.]+", shown.html)):
        assert (await staff.get(asset)).status == 200
    assert (await staff.get("/assets/site.py")).status == (await staff.get("/nowhere")).status == 404


async def test_the_language_follows_the_browser_until_one_is_picked(stranger):
    taiwan = {"Accept-Language": "zh-TW,zh;q=0.9"}
    assert "登入" in (await stranger.get("/sign-in", taiwan)).text
    await stranger.get("/sign-in", taiwan, language="zh-Hans")
    assert "登录" in (await stranger.get("/sign-in", taiwan)).text


async def test_a_lookup_is_audited_once_while_it_is_polled_and_without_personal_data(staff):
    for _ in range(3):
        await staff.get("/alerts")
    staff.clock.skip(minutes=6)
    await staff.get("/alerts")
    await staff.api("/alerts")
    await staff.get("/traces", user="0912-345-678")
    await staff.get("/question", text="my own words")
    assert [actor for actor, action, _ in await staff.audited() if action == "read_alerts"] == [
        "console:mei",
        "console:mei",
        "api:script",
    ]
    _, first = await staff.api("/audit", actor_name="mei", limit=2)
    assert [entry["detail"] for entry in first["entries"]] == ["", "user=[PHONE]"]
    _, rest = await staff.api("/audit", actor_name="mei", after=first["next"])
    assert (rest["entries"][0]["action"], rest["entries"][-1]["action"], rest["next"]) == (
        "read_alerts",
        "sign_in",
        None,
    )
    assert "Searched traces Customer: [PHONE] mei Console" in (await staff.get("/audit")).text


async def test_the_manual_lists_every_lookup(stranger):
    manual = (HOME.parents[1] / "docs" / "api.md").read_text()
    paths = {route.path for route in Console(stranger.backstage).routes() if route.path.startswith("/api")}
    assert {re.sub(r"\{.*\}", "ID", path) for path in paths} == set(
        re.findall(r"`(?:GET|POST) (/api[\w/.-]+)`", manual)
    )


async def test_bytes_that_are_no_text_are_an_ordinary_miss(staff):
    for odd in ("%00", "%ff%fe", "%ed%a0%80", "%0d%0a"):
        for path in ("/traces/{}", "/traces?user={}", "/tickets/{}", "/audit?subject={}", "/question?text=a{}"):
            response = await staff.client.get(URL(f"/console{path.format(odd)}", encoded=True))
            assert response.status in (200, 404)
    await staff.get("/sign-in")
    assert (await staff.post("/sign-in", name="a\0", password="\0")).status == 403
