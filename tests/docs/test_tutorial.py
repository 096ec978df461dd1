from tests.docs.manual import files, marked
from tests.support.commands import chat, frontdesk
from tests.support.demo import write
from tests.support.tools import back_end

PAGE = "docs/tutorial.md"


async def test_the_tutorial_works_as_written(tmp_path):
    async def bookings(request):
        assert request.headers["Authorization"] == "Bearer change-me"
        if request.path == "/menus":
            return 200, [{"name": "Lunch", "price": 18}, {"name": "Tasting", "price": 60}]
        booked = {"date": "2027-03-14", "guests": 4, "state": "booked"}
        return 200, {"state": "cancelled"} if request.method == "POST" else booked

    desk = tmp_path / "bistro"
    assert (await frontdesk("init", desk, "--blank")).code == 0
    exchanges = marked(PAGE, "conversation")[0].exchanges
    async with back_end() as api:
        api.usual = bookings
        write(desk, {name: text.replace("http://127.0.0.1:9000", api.url) for name, text in files(PAGE).items()})
        ended = await chat(desk, *({"user": "guest", "text": said} for said, _ in exchanges))
    assert [row["replies"][0]["text"] for row in ended.rows] == [reply for _, reply in exchanges], ended.err
    assert api.requests[-1].path == "/bookings/B12345/cancel"
