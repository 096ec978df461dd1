import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk
from core.routing.examples import read_questions
from tests.support.routing import write_desk


def test_rows_add_examples_and_intents_of_their_own(tmp_path):
    rows = (
        "Question,Label\nuntil when?,Opening Hours\nany parking?,parking\nwhere to park,Ｐarking.\nwho won,\nhm,NULL\n"
    )
    files = read_desk(write_desk(tmp_path, "opening_hours: {examples: open yet}", intents__rows_csv=rows))
    assert list(files.intents) == ["opening_hours", "parking"]
    assert files.intents["parking"].handler == "documents"
    labels = [example.intent for example in files.examples]
    assert labels == ["opening_hours", "opening_hours", "parking", "parking", None, None]


@pytest.mark.parametrize(("pattern", "says"), [("(open", "is broken"), ("open|", "matches every message")])
def test_a_bad_pattern_is_named_with_its_line(tmp_path, pattern, says):
    with pytest.raises(ConfigError, match=f"bakery.yaml:4: .*{says}"):
        read_desk(write_desk(tmp_path, f"hours:\n  patterns:\n    - closed\n    - '{pattern}'\n"))


def test_a_row_without_text_is_named_with_its_line(tmp_path):
    with pytest.raises(ConfigError, match=r"rows\.csv:3: `text`: it is empty"):
        read_desk(write_desk(tmp_path, intents__rows_csv="text,intent\nhi,hours\n,hours\n"))


def test_calibration_rows_of_an_unknown_intent_are_left_out_with_one_warning(tmp_path, caplog):
    write_desk(tmp_path, calibration__routing_csv="text,intent\na,huors\nb,huors\nc,hours\nd,\n")
    assert [question.text for question in read_questions(tmp_path / "calibration", ["hours"])] == ["c", "d"]
    [warning] = caplog.messages
    assert "routing.csv:2" in warning
    assert "Did you mean `hours`?" in warning
