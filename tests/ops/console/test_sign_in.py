import asyncio
import re

import pytest

from ops.console import passwords
from ops.console.auth import TRIES_PER_ADDRESS, TRIES_PER_NAME, Auth, TooManyTries
from ops.console.site import Console

PASSWORD = "seven green teapots"


async def with_password(visitor, name="mei"):
    await visitor.gate.accounts.add(name, passwords.hashed(PASSWORD), visitor.clock())
    await visitor.get("/sign-in")


def test_a_password_is_salted_and_matches_however_an_input_method_typed_it():
    stored = passwords.hashed("abc12345678")
    assert stored != passwords.hashed("abc12345678")
    assert passwords.matches("ａｂｃ１２３４５６７８", stored)
    assert not passwords.matches("abc12345679", stored)


async def test_no_route_but_the_door_and_the_assets_opens_without_signing_in(stranger):
    await stranger.get("/sign-in")
    for route in Console(stranger.backstage).routes():
        path = re.sub(r"\{(?:[^{}]|\{[^}]*\})*\}", "1", route.path)
        response = await stranger.client.request(route.method, path, data={"token": stranger.token})
        if path == "/api/openapi.json":
            assert response.status == 200, "the description of the API holds nothing of the desk"
        elif path.startswith("/api"):
            assert (response.status, response.headers["WWW-Authenticate"]) == (401, "Bearer")
        elif "/assets/" not in path:
            assert response.url.path == "/console/sign-in", path


async def test_signing_in_leads_to_the_page_that_was_asked_for_but_never_to_another_site(stranger):
    await with_password(stranger)
    door = await stranger.get("/traces", outcome="error")
    action = re.search(r'action="/console([^"]+)"', door.html)[1]
    assert (await stranger.post(action, name=" Mei ", password=PASSWORD)).path == "/console/traces?outcome=error"
    assert (await stranger.post("/sign-in?next=/../x", name="mei", password=PASSWORD)).path == "/console/tickets"


@pytest.mark.usefixtures("on_each_database")
async def test_a_link_survives_a_preview_and_works_once(stranger):
    link = await stranger.secret("link")
    for _ in range(2):
        assert "Continue as mei" in (await stranger.get("/sign-in", link=link)).text
    assert (await stranger.post("/sign-in", link=link)).path == "/console/tickets"
    assert "has been used" in (await stranger.get("/sign-in", link=link)).text
    assert (await stranger.post("/sign-in", link=link)).status == 403


async def test_links_tokens_and_sessions_lapse_and_none_stands_in_for_another(staff):
    link, token = await staff.secret("link"), await staff.secret("token")
    assert await staff.gate.use_link(token) is None
    assert await staff.gate.holder("token", link) is None
    assert (await staff.client.get("/api/alerts")).status == 401
    staff.clock.skip(hours=13)
    assert await staff.gate.use_link(link) is None
    assert await staff.gate.holder("token", token) is None
    assert (await staff.get("/alerts")).path.startswith("/console/sign-in")


async def test_the_cookie_changes_on_signing_in_and_is_dead_after_signing_out(stranger):
    def cookie():
        return next(iter(stranger.client.session.cookie_jar))

    door = await stranger.get("/sign-in", headers={"X-Forwarded-Proto": "https"})
    assert all(flag in door.headers["Set-Cookie"] for flag in ("HttpOnly", "Secure", "SameSite=Lax"))
    before = cookie().value
    await stranger.sign_in()
    session = cookie().value
    assert session != before
    assert (await stranger.gate.holder("session", session)).name == "mei"
    await stranger.get("/account")
    await stranger.post("/sign-out")
    assert await stranger.gate.holder("session", session) is None


async def test_a_post_needs_this_browsers_token_and_our_own_page(staff):
    before_signing_in = staff.token
    await staff.get("/account")
    for token in ("", "票", before_signing_in):
        assert (await staff.post("/sign-out", token=token)).status == 403
    await staff.get("/account")
    assert (await staff.post("/sign-out", headers={"Sec-Fetch-Site": "same-site"})).status == 403
    assert (await staff.get("/account")).path == "/console/account"


async def test_a_body_that_is_no_form_or_too_big_is_refused(staff):
    for kind in ("multipart/form-data", "multipart/form-data; boundary=x", "application/x-www-form-urlencoded"):
        response = await staff.client.post("/console/sign-out", data=b"\xff\xfe", headers={"Content-Type": kind})
        assert response.status in (400, 403)
    assert (await staff.post("/traces", pasted="x" * 2**20)).status == 413


async def test_wrong_passwords_lock_a_name_for_a_while_whether_or_not_it_exists(stranger):
    await with_password(stranger)
    for name in ("mei", "nobody"):
        tries = [await stranger.post("/sign-in", name=name, password="wrong") for _ in range(TRIES_PER_NAME)]
        assert {shown.status for shown in tries} == {403}
        assert (await stranger.post("/sign-in", name=name, password=PASSWORD)).status == 429
    assert await stranger.audited() == [("console:mei", "wrong_password", "")] * TRIES_PER_NAME
    stranger.clock.skip(minutes=16)
    assert (await stranger.post("/sign-in", name="mei", password=PASSWORD)).path == "/console/tickets"


@pytest.mark.usefixtures("on_each_database")
async def test_tries_made_at_once_through_several_gates_share_one_limit_which_a_link_lifts(stranger):
    await with_password(stranger)
    gates = [Auth(stranger.gate.accounts, stranger.clock) for _ in range(12)]
    tried = await asyncio.gather(*(gate.check_password("mei", "no", "a") for gate in gates), return_exceptions=True)
    assert tried.count(False) == TRIES_PER_NAME
    await stranger.sign_in()
    assert await stranger.gate.check_password("mei", PASSWORD, "a")


async def test_one_address_cannot_try_name_after_name(stranger):
    tries = (stranger.gate.check_password(f"n{n}", "no", "a") for n in range(TRIES_PER_ADDRESS + 1))
    *allowed, last = await asyncio.gather(*tries, return_exceptions=True)
    assert set(allowed) == {False}
    assert isinstance(last, TooManyTries)
    assert await stranger.gate.check_password("n0", "no", "b") is False


async def test_changing_a_password_needs_the_old_one_and_ends_other_sessions(staff):
    elsewhere = await staff.secret("session")
    await staff.get("/account")
    assert "10 to 200" in (await staff.post("/account", new="short", again="short")).text
    assert "differ" in (await staff.post("/account", new=PASSWORD, again="other")).text
    assert "Saved" in (await staff.post("/account", new=PASSWORD, again=PASSWORD)).text
    assert await staff.gate.holder("session", elsewhere) is None
    assert "is wrong" in (await staff.post("/account", current="no", new="x" * 10, again="x" * 10)).text
    assert "Saved" in (await staff.post("/account", current=PASSWORD, new="x" * 10, again="x" * 10)).text


async def test_serve_offers_a_link_only_until_someone_has_a_password(stranger):
    gate = stranger.gate
    assert await gate.use_link(await gate.first_sign_in_link(always=False)) == "admin"
    await gate.set_password("admin", PASSWORD)
    assert await gate.first_sign_in_link(always=False) is None
    assert await gate.use_link(await gate.first_sign_in_link(always=True)) == "admin"


async def test_an_invitation_is_used_up_only_with_a_good_password(stranger):
    link = await stranger.secret("invitation")
    await stranger.get("/sign-in", link=link)
    assert "10 to 200" in (await stranger.post("/sign-in", link=link)).text
    assert (await stranger.post("/sign-in", link=link, new=PASSWORD, again=PASSWORD)).path == "/console/tickets"
    assert "Current password" in (await stranger.get("/account")).text
    assert (await stranger.post("/sign-in", link=link, new=PASSWORD, again=PASSWORD)).status == 403


async def test_a_link_lets_only_its_own_browser_skip_the_old_password_and_only_for_an_hour(stranger):
    await with_password(stranger)
    await stranger.sign_in()
    assert "Current password" not in (await stranger.get("/account")).text
    assert not await stranger.gate.may_reset(await stranger.secret("session"))
    stranger.clock.skip(minutes=61)
    assert "is wrong" in (await stranger.post("/account", new="x" * 10, again="x" * 10)).text
