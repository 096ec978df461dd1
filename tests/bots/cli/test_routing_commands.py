import json

import pytest

from bots.cli.eval_routing import routing
from bots.cli.route import route
from core.base.errors import ConfigError
from tests.support.commands import frontdesk
from tests.support.routing import BAKERY, write_desk

ROWS = "text,intent\nwhen do you close,hours\nwhen do you close,hours\npeanut,allergy\ncan i book a cake?,hours\nqqq,\n"


@pytest.fixture
def desk(tmp_path):
    return write_desk(tmp_path, BAKERY + "  keywords: {peanut: 1}", desk_yaml="encoder: {model: none}", rows_csv=ROWS)


async def test_route_answers_each_line(desk):
    lines = "".join(json.dumps({"text": text}) + "\n" for text in ("peanut", "幾點開門", "qqq", "Peanut"))
    ended = await frontdesk("route", "--json", "--desk", desk, stdin=lines)
    verdicts = [(row["intent"], row["tier"]) for row in ended.rows]
    assert verdicts == [("allergy", "rule"), ("hours", "vector"), (None, "vector"), ("allergy", "cache")]
    assert all(row["ms"] > 0 and 0 <= row["confidence"] <= 1 for row in ended.rows)


def test_route_explains_itself(desk, capfd):
    route("when do you close", desk)
    first = capfd.readouterr().out.splitlines()[0]
    assert first.startswith("hours")
    assert "nearest example" in first


def test_eval_reports_accuracy_tiers_and_confusions(desk, capfd):
    routing(desk / "rows.csv", desk, json=True)
    report = json.loads(capfd.readouterr().out)
    assert (report["accuracy"], report["in_scope_accuracy"], report["out_of_scope_recall"]) == (0.8, 0.75, 1)
    assert {tier: part["share"] for tier, part in report["tiers"].items()} == {"vector": 0.6, "cache": 0.2, "rule": 0.2}
    assert report["confusions"] == [{"wanted": "hours", "got": "cake", "rows": 1, "example": "can i book a cake?"}]
    routing(desk / "rows.csv", desk)
    assert "Accuracy 80.0%" in capfd.readouterr().out


def test_calibration_rows_are_never_put_to_a_router_that_learnt_them(desk, capfd):
    (desk / "calibration").mkdir()
    (desk / "calibration/routing.csv").write_text("text,intent\nxyzzy,cake\nXyzzy,cake\nplugh,hours\n")
    routing(None, desk, json=True)
    assert json.loads(capfd.readouterr().out)["accuracy"] == 0
    routing(desk / "calibration/routing.csv", desk, json=True)
    shown = capfd.readouterr()
    assert json.loads(shown.out)["accuracy"] == 1
    assert "learnt from 3 of these 3 rows" in shown.err


def test_eval_names_what_it_cannot_measure_on(desk):
    with pytest.raises(ConfigError, match="no labelled messages"):
        routing(None, desk)
    (desk / "rows.csv").write_text("text,intent\nhello,huors\n")
    with pytest.raises(ConfigError, match=r"rows\.csv:2: .*Did you mean `hours`"):
        routing(desk / "rows.csv", desk)
