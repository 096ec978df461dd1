from urllib.parse import unquote

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from adapters.tools.http_client import build_request
from core.base.errors import ConfigError
from core.desk.tools.errors import Declined, OutcomeUnclear, ToolFailed
from core.desk.tools.tool import HttpCall
from tests.support.demo import write
from tests.support.tools import dedented, desk_with, hang, opened

FILES = {
    ".env": "TOKEN=sesame-sesame",
    "tools/library.yaml": """
        find:
          description: Finds books.
          risk: read
          arguments: {words: text?, page: integer?}
          http:
            url: "{{ env.API }}/books?key={{ env.TOKEN }}"
            headers: {Authorization: "Bearer {{ env.TOKEN }}"}
          retry: {attempts: 1}
        reserve:
          description: Reserves a book.
          risk: change
          arguments: {book: text, copies: integer, note: text?}
          http:
            method: PUT
            url: "{{ env.API }}/holds"
            body: {hold: {title: "Book {{ book }}", copies: "{{ copies }}", note: "{{ note }}"}}
            take: body.data.holds
            fields: {id: item.holdId, euros: item.cents / 100}
            code: body.error.reason
          result: [{id: text, euros: number}]
        hurried:
          description: Waits hardly at all.
          risk: change
          seconds: 0.3
          http: {method: POST, url: "{{ env.API }}/slow"}
    """,
}


@pytest.fixture
async def desk(tmp_path):
    async with desk_with(tmp_path, FILES) as both:
        yield both


@given(st.text(min_size=1).filter(lambda text: text.strip(".")), st.text())
def test_any_text_stays_one_path_segment_or_one_query_value(book, words):
    http = HttpCall(url="https://example.com/books/{{ book }}/copies")
    url = build_request(http, {"book": book, "words": words}, None, {}).url
    assert [unquote(part) for part in url.raw_path.decode().partition("?")[0].split("/")] == [
        "",
        "books",
        book,
        "copies",
    ]
    assert (url.host, dict(url.params)) == ("example.com", {"words": words})


async def test_spare_arguments_join_the_query_and_auth_comes_from_the_environment(desk):
    harness, api = desk
    await harness.run("find", words="{{ env.TOKEN }}&page=9")
    assert dict(api.requests[0].query) == {"key": "sesame-sesame", "words": "{{ env.TOKEN }}&page=9"}
    assert api.requests[0].headers["Authorization"] == "Bearer sesame-sesame"


async def test_a_body_keeps_its_types_and_a_response_is_mapped(desk):
    harness, api = desk
    api.script = [(201, {"data": {"holds": [{"holdId": 5, "cents": 150}]}}), (422, {"error": {"reason": "lost"}})]
    assert (await harness.run("reserve", book='"7"', copies="2")).value == [{"id": "5", "euros": 1.5}]
    assert api.bodies == [{"hold": {"title": 'Book "7"', "copies": 2}}]
    with pytest.raises(Declined, match="lost"):
        await harness.run("reserve", book="8", copies=1)


async def test_no_cookie_passes_from_one_call_to_the_next_and_no_redirect_is_followed(desk):
    harness, api = desk
    api.script = [web.Response(status=307, headers={"Set-Cookie": "session=ann", "Location": "/elsewhere"})]
    with pytest.raises(ToolFailed, match="307"):
        await harness.run("find")
    await harness.run("find", harness.turn("bo"))
    assert [(request.path, request.cookies) for request in api.requests] == [("/books", {})] * 2


async def test_an_oversized_response_or_result_is_refused(desk):
    harness, api = desk
    for size, said in ((1_100_000, "response is over"), (70_000, "result is over")):
        api.script = [(200, "x" * size)]
        with pytest.raises(ToolFailed, match=said):
            await harness.run("find")


async def test_silence_leaves_a_change_unclear_but_a_closed_port_does_not(desk):
    harness, api = desk
    api.usual = hang
    with pytest.raises(OutcomeUnclear, match="no answer"):
        await harness.run("hurried")
    await api.close()
    turn = harness.turn()
    for tool in ("hurried", "find"):
        with pytest.raises(ToolFailed, match="can't be reached"):
            await harness.run(tool, turn)
    assert "sesame" not in repr(turn.recorder.steps())


async def test_a_variable_that_is_not_set_stops_the_desk_from_starting(tmp_path):
    with pytest.raises(ConfigError, match=r"library.yaml:5: Tool `find` needs API"):
        async with opened(write(tmp_path, dedented(FILES))):
            pass
