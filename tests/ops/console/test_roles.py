import re

import pytest

from ops.console.page import Lookup, Page, Route, Tab
from ops.console.site import Console

FOR_AGENTS = {"tickets", "traces"}
FOR_LEADS = FOR_AGENTS | {"reports", "knowledge", "question", "gaps", "labelling", "alerts"}
FOR_EVERYONE = {"", "1", "account", "assets", "sign-in", "sign-out", "messages", "openapi.json"}
ONLY_FOR_LEADS = {"/console/traces/scenario"}


@pytest.mark.parametrize(("role", "sections"), [("agent", FOR_AGENTS), ("lead", FOR_LEADS)])
async def test_a_role_opens_its_own_tabs_routes_and_lookups_and_no_others(stranger, role, sections):
    home = await stranger.sign_in("kai", role)
    assert set(re.findall(r'<a href="/console/(\w+)" ', home.html.partition("<main>")[0])) - {"account"} == sections
    token = {"Authorization": f"Bearer {await stranger.secret('token', 'kai')}"}
    for route in Console(stranger.backstage).routes():
        path = re.sub(r"\{(?:[^{}]|\{[^}]*\})*\}", "1", route.path)
        # A post has no form token, so that an allowed one changes nothing.
        response = await stranger.client.request(route.method, path, headers=token)
        is_refused = response.status == 403 and "This needs the role" in await response.text()
        is_allowed = f"{path}/".split("/")[2] in sections | FOR_EVERYONE
        assert is_refused == (not is_allowed or (role == "agent" and path in ONLY_FOR_LEADS)), path


def test_a_page_that_names_no_role_is_for_admins():
    lookup, route = Lookup("read_stock", "/stock", None, "stock.html"), Route("POST", "/stock", None)
    assert Page(Tab("stock", 50, ""), [lookup]).role_for(lookup) == Page(routes=[route]).role_for(route) == "admin"


async def test_admins_cannot_remove_or_demote_themselves(staff):
    await staff.get("/team")
    for fields in ({"do": "remove"}, {"do": "role", "role": "agent"}):
        assert "Only another admin" in (await staff.post("/team", name="mei", **fields)).text
    assert "can't be a name" in (await staff.post("/team/invite", name="two words", role="agent")).text
