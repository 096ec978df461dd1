"""Documents as businesses save them: what stays private, how tables are read, and what the lead is told."""

from datetime import date
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.comments import Comment
from openpyxl.styles import Font
from pptx import Presentation

from knowledge.formats.readers import read_source, why_not_read
from knowledge.formats.reading import Reading
from tests.support.demo import write
from tests.support.documents import docx, pdf, xlsx
from tests.support.knowledge import changes, library_of, texts
from tests.support.pictures import picture

FAQ = [("Is the tea fresh?", "Yes, it is packed every week."), ("Do you deliver?", 'Yes; say "door", and we will.')]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def read(name, content, **more):
        return read_source(Reading(write(folder, {name: content}) / name, name, **more))

    return read


def shown(contents):
    return "\n".join("\n".join((*passage.headings, passage.text)) for passage in contents.passages)


def entries(contents):
    return [(passage.headings[-1], passage.text.replace("\\", "")) for passage in contents.passages if passage.headings]


def told(contents):
    return {notice.key for notice in contents.notices}


def test_nothing_that_a_workbook_hides_or_keeps_for_staff_is_indexed(read):
    def hide(sheet):
        sheet.column_dimensions["C"].hidden = sheet.row_dimensions[3].hidden = True
        sheet["B2"].comment = Comment("secret comment", "boss")

    rows = [
        ["Tea", "Price", "Floor", "Internal notes", "进货成本"],
        ["Oolong", 12, "secret floor", "secret note", "secret cost"],
        ["Secret blend", 99, "", "", ""],
    ]
    found = read("prices.xlsx", xlsx({"Teas": rows}, edit=hide))
    assert ("Price: 12" in shown(found), "secret" in shown(found).lower()) == (True, False)
    assert told(found) >= {"hidden_columns", "hidden_rows", "private_columns"}


@pytest.mark.parametrize(
    "hidden",
    [
        '<p style="display: none">secret</p>',
        "<p hidden>secret</p>",
        '<style>.staff { display:none }</style><p class="staff">secret</p>',
        "<!-- secret -->",
        "<p>Now <s>secret</s> <span style='text-decoration: line-through'>secret</span> 9</p>",
        "<table><tr><th>Tea</th><th>Staff notes</th></tr><tr><td>Oolong</td><td>secret</td></tr></table>",
    ],
)
def test_nothing_that_a_page_hides_or_strikes_out_is_indexed(read, hidden):
    found = shown(read("page.html", f'<h1>Bakery</h1><div class="menu"><p>Rye is 4.</p></div>{hidden}'))
    assert ("Rye is 4." in found, "secret" in found) == (True, False)


def test_numbers_are_read_as_displayed_with_their_links_and_without_struck_prices(read):
    def style(sheet):
        sheet["B2"].number_format, sheet["C2"].number_format = "0%", '"NT$"#,##0'
        sheet["D2"].number_format = "yyyy-mm-dd"
        sheet["E2"].font, sheet["F2"].hyperlink = Font(strike=True), "https://teas.example/oolong"

    rows = [["Tea", "Off", "Price", "Until", "Was", "Page"], ["Oolong", 0.15, 1142.6, date(2027, 3, 1), 1500, "See"]]
    text = shown(read("sale.xlsx", xlsx({"Sale": rows}, edit=style)))
    assert [part in text for part in ("15%", "NT$1,143", "2027-03-01", "(https://teas.example/oolong)")] == [True] * 4
    assert "1500" not in text


def test_a_section_row_names_the_rows_under_it(read):
    found = read("menu.csv", "Item,Size,Price\nTeas,,\nOolong,Small,12\nCakes,,\nSponge,Slice,5\n")
    assert [passage.headings for passage in found.passages] == [("Teas", "Oolong"), ("Cakes", "Sponge")]


@settings(max_examples=40)
@given(
    header=st.sampled_from([("Question", "Our answer"), ("问题 / Question", "答案 / Answer"), ("Q", "A"), None]),
    separator=st.sampled_from([",", ";", "\t", None]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    has_title=st.booleans(),
)
def test_an_faq_gives_the_same_entries_however_it_was_saved(read, header, separator, line_end, has_title):
    rows = [*([["Tea shop help"], []] if has_title else []), *([header] if header else []), *FAQ]
    if separator:
        lines = (separator.join('"{}"'.format(cell.replace('"', '""')) for cell in row) for row in rows)
        found = read("faq.csv", line_end.join(lines))
    else:
        found = read("faq.xlsx", xlsx({"Sheet1": rows}))
    assert entries(found)[-2:] == FAQ


@pytest.mark.parametrize(("asks", "answers"), [("Q: ", "A: "), ("问：", "答："), ("Q1. ", "A1. ")])
def test_questions_and_answers_in_plain_text_are_an_faq(read, asks, answers):
    lines = [line for question, answer in FAQ for line in (asks + question, answers + answer)]
    assert entries(read("faq.txt", "\n".join(lines))) == entries(read("faq.docx", docx(*lines))) == FAQ


def test_the_leads_choice_of_columns_outweighs_the_headers(read):
    table = "Topic,Reply to give,Notes\nParking,Behind the shop.,Free after six.\n"
    found = read("a.csv", table, columns={"Topic": "question", "Reply to give": "answer", "Notes": "public"})
    assert entries(found) == [("Parking", "Behind the shop.\n\n- Notes: Free after six.")]


def test_numbered_lines_of_body_size_are_headings_in_a_pdf(read):
    found = read("terms.pdf", pdf(["1. Returns", "Send it back within a week.", "2. Repairs", "They take ten days."]))
    assert entries(found) == [("1. Returns", "Send it back within a week."), ("2. Repairs", "They take ten days.")]


def test_slides_are_read_without_their_notes(read):
    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Brewing", "Use soft water."
    slide.notes_slide.notes_text_frame.text = "secret"
    deck.save(content := BytesIO())
    found = read("guide.pptx", content.getvalue())
    assert ("Use soft water." in shown(found), "secret" in shown(found)) == (True, False)


def test_a_look_alike_radical_becomes_its_character_and_another_encoding_is_named(read):
    assert "门市" in shown(read("a.md", "⻔市每天营业。"))
    assert "encoding" in told(read("b.md", "本店每天上午九点开始营业，欢迎光临。".encode("gbk")))


def test_a_stray_cell_far_away_costs_nothing(read):
    def stray(sheet):
        sheet["Z1048576"] = "x"

    assert "Price: 12" in shown(read("a.xlsx", xlsx({"Teas": [["Tea", "Price"], ["Oolong", 12]]}, edit=stray)))


def test_an_old_kind_of_file_names_the_fix_in_the_readers_language():
    assert ".docx" in why_not_read(".doc").text("zh-Hant") != why_not_read(".doc").text("en")


async def test_a_picture_is_read_by_ocr_with_its_progress_shown(tmp_path):
    stages = []
    async with library_of(tmp_path, {"docs/sign.png": picture("Closed on Mondays")}) as library:
        await library.sync(lambda *stage: stages.append(stage))
        assert texts(library) == ["Closed on Mondays"]
    assert [stage[1:] for stage in stages if "sign.png" in stage[0]] == [(0, 1), (1, 1)]


async def test_the_lead_is_warned_of_an_empty_source_and_of_copies_that_disagree(tmp_path):
    policy = "# Returns\n\nSend it back within {} days, in its box, with the receipt. We pay the postage.\n"
    files = {"docs/Policy.md": policy.format(7), "docs/Policy (1).md": policy.format(14), "docs/empty.md": " "}
    async with library_of(tmp_path, files) as library:
        warned = {result.source: [each.key for each in result.warnings] for result in await library.sync()}
    assert warned == {"Policy (1).md": ["near_copy"], "Policy.md": ["near_copy"], "empty.md": ["no_passages"]}


async def test_sources_that_go_missing_together_stay_until_that_is_confirmed(tmp_path):
    async with library_of(tmp_path, {f"docs/{name}.md": f"About {name}." for name in "abc"}) as library:
        await library.sync()
        (tmp_path / "docs").rename(tmp_path / "moved")
        await library.sync()
        assert (len(texts(library)), [alert.subject for alert in library.alerts]) == (3, ["missing sources"])
        assert set(changes(await library.sync(confirmed=["a.md", "b.md", "c.md"])).values()) == {"removed"}
        assert texts(library) == []


async def test_what_an_earlier_release_read_is_served_while_it_is_read_again(tmp_path):
    async with library_of(tmp_path, {"docs/a.md": "Old words."}) as library:
        await library.sync()
        [source] = await library.store.load()
        await library.store.change([source.model_copy(update={"method": ""})], [])
        write(tmp_path, {"docs/a.md": "New words."})
        await library.open_to_serve()
        assert texts(library) == ["Old words."]
        await library.sync()
        assert texts(library) == ["New words."]
