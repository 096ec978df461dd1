import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk
from tests.support.demo import write
from tests.support.tools import dedented

LOAN = """
loan:
  description: A loan.
  risk: read
  arguments:
    card: text
  http:
    url: "{{ env.API }}/loans/{{ card }}"
"""

FUNCTION = '''
def fine(days: int) -> float:
    """What is owed.

    ---
    risk: read
    """
'''


def mistake_in(folder, files):
    with pytest.raises(ConfigError) as caught:
        read_desk(write(folder, dedented(files)))
    return caught.value


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("  risk: read\n", "", 1, "`risk` is missing"),
        ("card: text", "card: txt", 5, "Did you mean `text`"),
        ("card: text", "card: text?", 7, "can't be in the URL"),
        ("card: text", "env: text", 5, "can't name an argument"),
        ("{{ card }}", "{{ crad }}", 7, "Did you mean `card`"),
        ("{{ card }}", "{card}", 7, "double braces"),
        ("{{ env.API }}/", "https://{{ card }}.example.com/", 7, "choose the host"),
        ("{{ env.API }}/", "{{ env.API }}{{ card }}/", 7, "choose the host"),
        ("  http:\n", "  http:\n    method: delete\n", 3, "is no read"),
        ("  http:\n", "  check: reslt.ok\n  http:\n", 6, "Did you mean `result`"),
        ("risk: read", "risk: change\n  cache_seconds: 5", 4, "doesn't go with `risk: change`"),
        ("risk: read", "risk: change\n  evicts: loans", 4, "not a tool that reads"),
        ("risk: read", "risk: change\n  confirm: Renew {{ book }}?", 4, "`book` is not known"),
    ],
)
def test_a_mistake_in_an_http_tool_is_named_with_its_line(tmp_path, old, new, line, said):
    mistake = mistake_in(tmp_path, {"tools/loans.yaml": LOAN.replace(old, new)})
    assert (mistake.file.name, mistake.line) == ("loans.yaml", line)
    assert said in str(mistake)


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("    ---\n    risk: read\n", "", 1, "doesn't declare its risk"),
        ("risk: read", "risk: none", 5, "'read', 'change' or 'delete'"),
        ("risk: read", "public: true", 5, "`risk` is missing"),
        ("risk: read", "risk: read\n    check: reslt > 0", 6, "Did you mean `result`"),
        ("days: int", "days", 1, "has no type"),
        ("days: int", "days: set[int]", 1, "can't use the type `set`"),
        ("days: int", "**days: int", 1, "can't be given by name"),
        ("-> float:", "-> float", 1, "not valid Python"),
    ],
)
def test_a_mistake_in_a_python_tool_is_named_with_its_line(tmp_path, old, new, line, said):
    mistake = mistake_in(tmp_path, {"tools/fines.py": FUNCTION.replace(old, new)})
    assert (mistake.file.name, mistake.line) == ("fines.py", line)
    assert said in str(mistake)


def test_a_function_is_described_without_being_run(tmp_path):
    source = '''
        raise SystemExit("never imported")

        class Book(TypedDict):
            title: str
            due: NotRequired[datetime.date]

        def _helper(): ...

        async def renew(
            customer_id: str, books: list[Book], weeks: Literal[1, 2] = 1, *,
            note: Annotated[str | None, "For staff"], idempotency_key: str,
        ) -> None:
            """Renews loans.

            ---
            risk: change
            """
    '''
    files = dedented({"tools/renew.py": source, "tools/_shared.py": "def x(): ..."})
    tool = read_desk(write(tmp_path, files)).tools["renew"]
    assert (tool.name, tool.description, tool.risk, tool.takes_customer) == ("renew", "Renews loans.", "change", True)
    assert tool.arguments["note"].description == "For staff"
    assert tool.accept({"books": [{"title": 1984}]}) == {
        "books": [{"title": "1984", "due": None}],
        "weeks": None,
        "note": None,
    }


def test_two_tools_cannot_share_a_name(tmp_path):
    assert "also defined in a.yaml" in str(mistake_in(tmp_path, {"tools/a.yaml": LOAN, "tools/b.yaml": LOAN}))


@pytest.mark.parametrize(
    ("identity", "tools", "said"),
    [
        ("record: card, owner: lone", LOAN, "Did you mean `loan`"),
        ("record: card", LOAN, "a way to open one"),
        ("record: card, proof: pin, verify: loan", LOAN, "must take just card and pin"),
        ("record: card, owner: loan", LOAN + "  result: {id: text}", "must be `text`"),
        ("record: card, owner: loan", LOAN.replace("card: text", "card: text\n    more: [{card: text}]"), "its own"),
    ],
)
def test_identity_settings_that_would_protect_nothing_are_refused(tmp_path, identity, tools, said):
    assert said in str(mistake_in(tmp_path, {"desk.yaml": f"identity: {{{identity}}}", "tools/a.yaml": tools}))
