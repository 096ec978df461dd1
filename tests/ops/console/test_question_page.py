import json

from adapters.store.tables.gaps import SectionChoiceRow


async def test_a_tried_question_shows_the_reply_the_reason_and_the_ranking(staff):
    shown = (await staff.get("/question", text="opening hours")).text
    for expected in ("The bakery opens at 06:45", "Source Opening hours", "70% is enough", "Words in its heading +"):
        assert expected in shown
    _, found = await staff.api("/question", text="volcano insurance")
    assert (found["answerable"], found["hits"][0]["id"]) == (False, "hours.md")
    assert found["replies"][0]["text"] == (await staff.customer_says("volcano insurance")).reply
    assert "names KX-20 and" in (await staff.get("/question", text="opening hours of the KX-20")).text
    assert "not taken for a question" in (await staff.get("/question", text="/human")).text
    assert (await staff.get("/question", text="x" * 4001)).status == 400


async def test_a_lead_marks_the_right_passage_or_writes_an_answer(staff, tmp_path):
    await staff.get("/question", text="How early can I come?")
    for _ in range(2):
        marked = await staff.post("/question/mark", text="How early can I come?", scope="hours.md#Opening hours")
    assert "70% is enough" in marked.text
    assert "06:45" in (await staff.customer_says("how early can i come")).reply
    rows = (tmp_path / "calibration" / "retrieval.jsonl").read_text().splitlines()
    assert list(map(json.loads, rows)) == [{"text": "How early can I come?", "relevant": ["hours.md#Opening hours"]}]
    assert (await staff.post("/question/mark", text="Cake?", scope="gone.md")).status == 409

    written = await staff.post("/question/answer", text="Do you bake rye?", answer="Only on **Fridays**.")
    assert "Published as faq/do-you-bake-rye.md" in written.text
    assert "Fridays" in (await staff.customer_says("do you bake rye", "bo")).reply
    assert (await staff.post("/question/answer", text="Cake?", answer=" ")).status == 400


async def test_a_section_that_a_customer_chose_is_confirmed_or_skipped_in_labelling(staff, tmp_path):
    traces = [await staff.customer_says(text, text) for text in ("crack of dawn?", "sparrows up?")]
    about = [{"trace_id": it.trace_id, "user_id": it.user, "at": it.at, "text": it.input} for it in traces]
    await staff.store.section_choices.put([SectionChoiceRow(**each, scope="hours.md") for each in about], ())
    assert "crack of dawn?" in (await staff.get("/labelling")).html
    await staff.post("/question/skip", choice=traces[1].trace_id)
    left = await staff.post("/question/mark", choice=traces[0].trace_id, text="crack of dawn?", scope="hours.md")
    assert (left.path, "Sections that customers chose" in left.text) == ("/console/labelling", False)
    assert "sparrows" not in (tmp_path / "calibration" / "retrieval.jsonl").read_text()
    assert "06:45" in (await staff.customer_says("crack of dawn", "cy")).reply
