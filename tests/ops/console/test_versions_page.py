from tests.support.demo import write
from tests.support.waiting import until


async def test_a_candidate_is_tried_promoted_and_rolled_back_on_record(staff):
    first = staff.backstage.desk()
    await staff.get("/versions")
    assert (await staff.post("/versions/try", share="lots")).status == 400
    assert "next edit becomes the candidate" in (await staff.post("/versions/try", share="25")).text
    write(first.folder, {"wording/own.yaml": "greeting: Welcome in"})

    async def candidate():
        return (await staff.store.versions.rollout()).candidate

    second = await until(candidate)
    page = await staff.get("/versions")
    assert "differs in: wording/own.yaml" in page.text
    assert "Too early to tell" in page.text
    assert (await staff.post("/versions/promote", version="stale")).status == 409
    await staff.post("/versions/promote", version=second)
    for _ in range(2):
        await staff.post("/versions/rollback", version=first.version)
    assert 'action="/console/versions/rollback"' in page.html
    assert 'action="/console/versions/rollback"' not in (await staff.get("/versions")).html
    assert (await staff.post("/versions/rollback", version=second)).status == 409
    assert "Every message goes to staff" in (await staff.post("/versions/mode", mode="staff")).text

    _, found = await staff.api("/versions")
    assert (found["live"], found["candidate"], found["mode"]) == (first.version, second, "staff")
    done = {action for actor, action, _ in await staff.audited() if actor == "console:mei"}
    assert done >= {"try_version", "promote_version", "roll_back", "switch_mode"}


async def test_a_button_on_a_trace_makes_a_scenario(staff):
    trace = await staff.customer_says("When does the bakery open? <b>")
    assert "Make a scenario" in (await staff.get(f"/traces/{trace.trace_id}")).text
    page = await staff.post("/traces/scenario", id=trace.trace_id)
    assert "&lt;b&gt;" in page.html
    assert "hours.md" in (staff.backstage.desk().folder / "scenarios" / f"{trace.trace_id}.yaml").read_text()
    assert ("console:mei", "make_scenario", trace.trace_id) in await staff.audited()
    assert (await staff.post("/traces/scenario", id="nothing")).status == 404
