"""The `choose` and `for_each` steps, and the mistakes in a flow that show at load."""

import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk
from tests.support.demo import write
from tests.support.library import FILES, flow, library

BOOKS = "[dict(title='Emma', fine=30), dict(title='Dune', fine=40), dict(title='Ulysses', fine=50)]"
PAYING = f"""
- choose: "{BOOKS}"
  as: books
  several: true
  ask: Which fines?
  label: "{{{{ row.title }}}}"
- for_each: books
  each: book
  label: "{{{{ book.title }}}}"
  steps:
    - {{call: pay, with: {{sum: book.fine}}, done: Paid.}}
"""


async def test_each_change_has_its_own_key_and_a_failure_is_reported_by_item(tmp_path):
    async with library(tmp_path, PAYING) as (chat, api):
        api.script = [(409, {"code": "settled"}), (200, {})]
        await chat.say("go")
        assert (await chat.say("all but Ulysses")).outcome == "confirm"
        first, second = (await chat.say("yes")).text.split("\n\n")
    assert (first.startswith("Emma"), "Paid" in first, second) == (True, False, "Dune: Paid.")
    assert len({request.headers["Idempotency-Key"] for request in api.requests}) == 2


async def test_approval_goes_by_the_total(tmp_path):
    async with library(tmp_path, PAYING) as (chat, api):
        offered = await chat.say("go")
        await chat.press(next(button for button in offered.buttons if button.label == "All of these"))
        assert ((await chat.say("yes")).outcome, api.requests) == ("handoff", [])


async def test_a_long_list_is_paged_and_keeps_its_numbers(tmp_path):
    steps = "- {choose: 'range(101, 126) | list', as: n, ask: 'Which?', label: 'Shelf {{ row }}'}\n- reply: '{{ n }}'"
    async with library(tmp_path, steps) as (chat, _):
        first = await chat.say("go")
        second = await chat.press(first.buttons[-1])
        assert ("Shelf 111" in first.text, "11. Shelf 111" in second.text) == (False, True)
        assert (await chat.say("12")).text == "112"


async def test_a_jump_is_a_step_and_a_failed_expression_takes_the_fallback(tmp_path):
    steps = """
    - {as: a, let: "dict(y=1)"}
    - {as: b, let: "[a.x]", fallback: [reply: No x.]}
    - {when: a.y, end: true}
    - reply: Too far.
    """
    async with library(tmp_path, steps) as (chat, _):
        assert (await chat.say("go")).text == "No x."


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("- flow: inner", "`inner` needs `title`"),
        ("- {collect: count, as: n}\n- {when: n > 3, go_to: n}", "can't advance"),
        ("- {for_each: '[1]', steps: [confirm: 'Sure?']}", "only a `call`"),
    ],
)
def test_a_mistake_shows_at_load(tmp_path, steps, expected):
    inner = {"flows/inner.yaml": "takes: {title: text}\nsteps: [reply: '{{ title }}']"}
    with pytest.raises(ConfigError, match=expected):
        read_desk(write(tmp_path, FILES | inner | flow(steps)))


async def test_a_one_time_code_opens_a_customer_and_an_unknown_one_is_told_the_same(tmp_path):
    files = {
        "desk.yaml": FILES["desk.yaml"] + "\nidentity: {customer_proofs: [{send: send_code, verify: check_code}]}",
        "flows/proofs.yaml": """
values:
  email: {type: email, ask: 'Your e-mail?'}
  code: {type: code, pattern: '\\d{6}', ask: 'The code?'}
""",
        "tools/proofs.yaml": """
send_code: {description: x, risk: read, arguments: {email: text}, http: {url: "{{ env.API }}/send"}}
check_code:
  {description: x, risk: read, arguments: {email: text, code: text}, http: {url: "{{ env.API }}/check", take: body.id}}
account: {description: x, risk: read, http: {url: "{{ env.API }}/accounts/{{ customer_id }}", take: body.name}}
""",
    }

    async def answer(request):
        is_known = request.query.get("email", "ann@example.com") == "ann@example.com"
        is_right = is_known and request.query.get("code", "123456") == "123456"
        return (200, {"id": "c1", "name": "Ann"}) if is_right else (404, {"code": "not_found"})

    async with library(tmp_path, "- reply: Hello {{ account }}.", files) as (chat, api):
        api.usual = answer
        known, unknown = [await chat.say(f"go {name}@example.com", name) for name in ("ann", "bob")]
        assert known.text == unknown.text
        assert (await chat.say("654321")).outcome == "refused"
        assert (await chat.say("123456")).text == "Hello Ann."
