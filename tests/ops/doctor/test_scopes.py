from ops.doctor.knowledge import check_scopes
from tests.support.commands import small_desk
from tests.support.console import console
from tests.support.demo import write

INTENTS = 'hours: {scope: "hours.md#Opening hours", examples: [when do you open, what time does the bakery open]}'


async def test_a_renamed_heading_is_reported_everywhere_and_its_section_still_answers(tmp_path):
    write(small_desk(tmp_path), {"intents/hours.yaml": INTENTS})
    async with console(tmp_path) as staff:
        await staff.sign_in()
        assert "no longer there" not in (await staff.get("/knowledge")).text
        write(tmp_path, {"docs/hours.md": "# When we open\n\nThe bakery opens at 07:15 every morning.\n"})
        (finding,) = [each async for each in check_scopes(staff.backstage.desk(), {})]
        assert "`hours.md#Opening hours` of the intent hours names nothing" in finding.detail
        assert "no longer there" in (await staff.post("/knowledge/sync")).text
        assert "A scope names nothing" in (await staff.get("/alerts")).text
        assert "07:15" in (await staff.customer_says("when does the bakery open")).reply
