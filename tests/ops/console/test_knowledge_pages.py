import pytest

PARKING = b"# Parking\n\nParking behind the bakery is free for 20 minutes.\n"


@pytest.fixture(autouse=True)
async def on_the_page(staff):
    await staff.get("/knowledge")


async def test_an_upload_is_answered_from_at_once_and_no_longer_after_removal(staff, tmp_path):
    assert "Added 停车.md" in (await staff.post("/knowledge/upload", files={"停车.md": PARKING})).text
    assert "20 minutes" in (await staff.customer_says("Is parking free?")).reply
    again = await staff.post("/knowledge/upload", files={"停车.md": PARKING.replace(b"20", b"30")})
    assert "Updated 停车.md" in again.text
    assert "Removed 停车.md" in (await staff.post("/knowledge/remove", source="停车.md")).text
    assert "minutes" not in (await staff.customer_says("Is parking free?", "bo")).reply
    assert len({kept.read_bytes() for kept in tmp_path.glob("data/removed/*/停车.md")}) == 2
    assert [action for _, action, subject in await staff.audited() if subject == "停车.md"] == [
        "upload_document",
        "upload_document",
        "remove_document",
    ]


async def test_each_bad_file_is_named_with_its_reason_and_the_rest_go_on(staff, tmp_path):
    files = {"../up.md": PARKING, "a.exe": b"MZ", ".hidden.md": b"x", "big.md": b"x" * 20_000, "torn.pdf": b"%PDF"}
    shown = (await staff.post("/knowledge/upload", files=files)).text
    for expected in ("Added up.md", "a.exe This kind", "Rename it", "big.md That is over", "Failed torn.pdf"):
        assert expected in shown
    assert {file.name for file in (tmp_path / "docs").iterdir()} == {"hours.md", "up.md", "torn.pdf"}
    assert "A source can't be read torn.pdf" in (await staff.get("/alerts")).text
    assert (await staff.post("/knowledge/upload")).status == 400


async def test_only_an_indexed_file_can_be_removed(staff, tmp_path):
    assert (await staff.post("/knowledge/remove", source="../desk.yaml")).status == 404
    assert (tmp_path / "desk.yaml").exists()


async def test_sync_takes_up_what_changed_on_disk(staff, tmp_path):
    assert "already up to date" in (await staff.post("/knowledge/sync")).text
    (tmp_path / "docs" / "parking.md").write_bytes(PARKING)
    assert "Added parking.md" in (await staff.post("/knowledge/sync")).text
    assert [one["source"] for one in (await staff.api("/knowledge"))[1]["sources"]] == ["hours.md", "parking.md"]


async def test_only_an_indexed_file_is_read_or_edited_and_a_refused_edit_stays_in_the_form(staff, tmp_path):
    for name in ("../desk.yaml", str(tmp_path / "desk.yaml"), "nothing.md"):
        for path in ("/knowledge/document", "/knowledge/download"):
            assert (await staff.get(path, source=name)).status == 404
        shown = await staff.post(f"/knowledge/document?source={name}", text="my words")
        assert (shown.status, "my words</textarea>" in shown.html) == (404, True)
    _, before = await staff.api("/knowledge/document", source="hours.md")
    for text, revision, status in (
        (" ", before["revision"], 400),
        ("x" * 20_000, before["revision"], 400),
        ("x", "", 409),
    ):
        assert (await staff.post("/knowledge/document?source=hours.md", text=text, revision=revision)).status == status
    assert "was not removed" in (await staff.post("/knowledge/remove", source="hours.md", read_at="earlier")).text
    assert (tmp_path / "docs" / "hours.md").read_text() == before["text"]


async def test_a_lead_sees_what_was_read_and_left_out_and_chooses_the_columns(staff, tmp_path):
    (tmp_path / "docs" / "teas.csv").write_text("Tea,Price,Notes,Grower\nOolong,12,Roasted twice,Lin\n")
    await staff.get("/knowledge")
    assert "Left out: Private columns: Notes" in (await staff.post("/knowledge/sync")).text
    page = "/knowledge/source?source=teas.csv"
    _, found = await staff.api("/knowledge/source", source="teas.csv")
    assert "Roasted" not in str(found["passages"])
    shown = (await staff.post(page, revision=found["revision"], role2="public", role3="private")).text
    assert ("Notes: Roasted twice" in shown, "Grower: Lin" in shown) == (True, False)
    assert "Nothing was saved" in (await staff.post(page, revision=found["revision"], role2="private")).text


async def test_a_lead_confirms_the_removal_of_sources_that_went_missing(staff, tmp_path):
    (tmp_path / "docs").rename(tmp_path / "moved")
    await staff.get("/knowledge")
    assert "gone missing at once" in (await staff.post("/knowledge/sync")).text
    assert "Removed hours.md" in (await staff.post("/knowledge/confirm-removal", source="hours.md")).text
