import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk
from tests.support.demo import write

DESK = {
    "flows/values.yaml": "values: {card: {type: code, pattern: '\\d{8}', ask: Which card}}",
    "tools/api.yaml": """
loans: {description: Loans., risk: read, arguments: {card: text}, http: {url: "https://library.example/{{ card }}"}}
renew: {description: Renews., risk: change, arguments: {title: text}, http: {method: POST, url: "https://library.example/"}}
""",
}


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("colect: card", "no known step"),
        ("collect: cart", "no value named `cart`. Did you mean `card`?"),
        ("call: loan", "no tool named `loan`. Did you mean `loans`?"),
        ("call: renew", "`renew` needs `title`"),
        ("{call: loans, with: {kard: card}}", "Did you mean `card`?"),
        ("{call: renew, with: {title: card}, retries: 2}", "can't retry"),
        ("reply: You have {{ lones }}", "no variable named `lones`"),
        ("reply: You have {{ later }}", "no variable named `later`"),
        ("reply: You have {{ loans", "template is broken"),
        ("{reply: Hi, when: 'card =='}", "expression `card ==` is broken"),
        ("{reply: Hi, when: '{{ card }}'}", "without the {{ }}"),
        ("{reply: 'Hi {{ card }}', takes: {loans: any}}", "does not take `card`"),
        ("{reply: Hi, go_to: nowhere}", "no step named `nowhere`"),
        ("flow: other", "no flow named `other`"),
        ("{model: missing, takes: {card: text}, gives: {a: text}}", "no prompt named `missing`"),
        ("model: review", "needs `takes`"),
        ("parallel: [{collect: card}]", "can run in parallel"),
        ("parallel: [{let: '1', as: a}, {let: a, as: b}]", "being made at the same time"),
        ("steps: [{call: renew, with: {title: card}}, {reply: Done, reword: true}]", "never reworded"),
    ],
)
def test_a_mistake_in_a_flow_is_named_with_its_file_and_line(tmp_path, step, expected):
    flow = f"steps:\n  - collect: card\n  - {step}\n  - {{let: '1', as: later}}\n"
    with pytest.raises(ConfigError) as raised:
        read_desk(write(tmp_path, DESK | {"flows/borrow.yaml": flow}))
    assert (raised.value.file.name, raised.value.line) == ("borrow.yaml", 3)
    assert expected in str(raised.value)


def test_an_intent_must_name_a_flow_that_exists(tmp_path):
    with pytest.raises(ConfigError, match=r"a.yaml:2: There is no flow named `borow`"):
        read_desk(write(tmp_path, DESK | {"intents/a.yaml": "borrow:\n  flow: borow"}))
