import asyncio
import json
import re

import pytest

from core.desk.desk import read_desk
from core.routing.classifier.training import train_classifier
from core.routing.examples import read_questions
from tests.support.commands import small_desk
from tests.support.console import console
from tests.support.demo import write
from tests.support.gaps import staff_say

BREAD = "Do you sell gluten free bread?"
FILE = "faq/do-you-sell-gluten-free-bread.md"
ENTRY = {"questions_en": BREAD, "answer_en": "We bake it on Fridays."}


async def gap_path(staff, *questions):
    for user, question in enumerate(questions):
        await staff.customer_says(question, f"{question}{user}")
    await staff.get("/gaps")
    await staff.post("/gaps/look")
    return f"/gaps/{(await staff.api('/gaps'))[1]['gaps'][0]['id']}"


def undo_in(shown):
    return re.search(r'action="/console([^"]+/undo[^"]+)"', shown.html)[1]


def faq(folder):
    return {file.name: file.read_text() for file in (folder / "docs" / "faq").glob("*")}


async def test_a_draft_is_published_once_and_only_by_a_person(staff, tmp_path):
    asked = await staff.customer_says(BREAD)
    await staff.customer_says("/human")
    await staff_say(staff.backstage.dispatcher, staff.store, "Hello! We bake it on <b>Fridays</b>.")
    path = await gap_path(staff)
    assert "Draft ready" in (await staff.get("/gaps")).text
    shown = await staff.get(path)
    assert ">We bake it on &lt;b&gt;Fridays&lt;/b&gt;.</textarea>" in shown.html
    assert f"/console/traces/{asked.trace_id}" in shown.html
    assert (await staff.post(f"{path}/approve", token="stale", **ENTRY)).status == 403
    assert faq(tmp_path) == {}

    await staff.get(path)
    for shown in await asyncio.gather(*(staff.post(f"{path}/approve", **ENTRY) for _ in range(2))):
        assert f"Published as {FILE}. It now answers 1 of 1" in shown.text
    assert list(faq(tmp_path).values()) == [f"# {BREAD}\n\nWe bake it on Fridays.\n"]
    assert [action for _, action, _ in await staff.audited()].count("publish_gap") == 1
    assert "Fridays" in (await staff.customer_says("any bread that is gluten free?", "bob")).reply
    assert [(await staff.api("/gaps", show=show))[1]["total"] for show in ("open", "published")] == [0, 1]


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ({"answer_en": " "}, "Give an answer"),
        ({"questions_en": ""}, "at least one way"),
        ({"answer_en": "Fridays, [NAME]."}, "[NAME] stands for a masked detail"),
        ({"answer_en": "x" * 2001}, "2000"),
        ({"questions_en": "x" * 301}, "300"),
    ],
)
async def test_a_faulty_entry_is_refused_and_stays_in_the_form(staff, tmp_path, typed, problem):
    shown = await staff.post(f"{await gap_path(staff, BREAD)}/approve", **ENTRY | typed)
    assert (shown.status, problem in shown.text, faq(tmp_path)) == (400, True, {})
    assert all(f">{text.strip()}</textarea>" in shown.html for text in (ENTRY | typed).values())


async def test_a_gap_that_returns_adds_its_wording_to_the_entry_as_the_file_now_has_it(staff, tmp_path):
    path = await gap_path(staff, BREAD)
    write(tmp_path, {f"docs/{FILE}": "# Rye\n\nSomeone else's page.\n"})
    await staff.post(f"{path}/approve", **ENTRY)
    own = FILE.replace(".md", "-2.md")
    assert (await staff.post(f"{path}/approve", **ENTRY | {"answer_en": "Never."})).status == 409
    write(tmp_path, {f"docs/{own}": f"# {BREAD}\n\nOn Mondays.\n"})

    again = "Do you sell gluten free bagels, muffins or scones?"
    assert await gap_path(staff, again) == path
    assert (await staff.api(path))[1]["entry"] == {"en": {"questions": [BREAD, again], "answer": "On Mondays."}}
    assert "It now answers 0 of 1" in (await staff.post(f"{path}/try")).text
    form = {"revision": (await staff.api(path))[1]["revision"], "questions_en": f"{BREAD}\r\n{again}"}
    shown = await staff.post(f"{path}/approve", **form, answer_en="On Mondays.")
    assert "It now answers 2 of 2" in shown.text
    assert len(faq(tmp_path)) == 2
    assert "Someone else" in (tmp_path / "docs" / FILE).read_text()


async def test_a_question_is_split_off_and_a_gap_dismissed(staff):
    path = await gap_path(staff, BREAD, BREAD, "Do you sell gluten free beer?")
    beer = (await staff.api(path))[1]["gap"]["questions"][1]["trace_id"]
    assert "beer" not in (await staff.post(f"{path}/split", trace_id=beer)).text
    await staff.post(f"{path}/dismiss")
    shown = await staff.post("/gaps/look")
    assert ("beer" in shown.text, "bread" in shown.text) == (True, False)
    assert "bread" in (await staff.get("/gaps", show="dismissed")).text
    assert (await staff.get("/gaps/nowhere")).status == (await staff.post("/gaps/nowhere/approve")).status == 404


async def test_a_label_becomes_an_example_and_a_calibration_row_and_is_learnt_without_a_restart(tmp_path):
    intents = "cake: {examples: [order a cake, birthday cake]}\nbread: {examples: [order a loaf, fresh bread]}"
    earlier = '{"text": "rye loaf", "intent": "bread", "note": "kept"}'
    small_desk(tmp_path, "routing: {ask_model_below: 1}")
    write(tmp_path, {"intents/a.yaml": intents, "calibration/routing.jsonl": earlier})
    async with console(tmp_path) as staff:
        await staff.sign_in()
        await staff.get("/labelling")
        path = f"/labelling/{(await staff.customer_says('order a gateau for 0912-345-678')).trace_id}"
        other = f"/labelling/{(await staff.customer_says('order a taxi')).trace_id}"
        shown = await staff.post("/gaps/look", back="labelling")
        assert ('value="order a gateau for [PHONE]"' in shown.html, 'value="intent:cake"' in shown.html) == (True, True)
        version = staff.backstage.desk().version

        assert (await staff.post(path, text="a gateau", label="intent:nowhere")).status == 400
        undo = undo_in(await staff.post(path, text="Rye loaf", label="outside"))
        assert earlier not in (tmp_path / "calibration" / "routing.jsonl").read_text()
        assert "Nothing was changed" in (await staff.post(path, text="a gateau", label="intent:bread")).text
        assert "order a gateau" in (await staff.post(undo)).html
        staff.clock.skip(minutes=1)
        await asyncio.gather(*(staff.post(path, text="a gateau for 0912-345-678", other="intent:cake") for _ in "12"))
        assert "Nothing was changed" in (await staff.post(undo)).text
        assert "order a taxi" in (await staff.post(undo_in(await staff.post(other, label="skip")))).html
        assert "Nothing to label" in (await staff.post(other, label="skip")).text
        row = json.dumps({"text": "a gateau for [PHONE]", "intent": "cake"})
        assert (tmp_path / "intents" / "labelled.jsonl").read_text() == f"{row}\n"
        assert (tmp_path / "calibration" / "routing.jsonl").read_text() == f"{earlier}\n{row}\n"

        files = read_desk(tmp_path)
        async with asyncio.timeout(60):
            while staff.backstage.desk().version != files.version:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        assert files.version != version
        assert (await staff.customer_says("a gateau", "bob")).intent == "cake"
    questions = read_questions(tmp_path / "calibration", files.intents)
    learnt = (await train_classifier(files.examples, files.fold, None, questions=questions)).texts
    assert sum("gateau" in text for text in learnt) == 1  # so the trial that holds it out has not seen it
