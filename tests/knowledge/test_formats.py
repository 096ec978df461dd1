import pytest

from knowledge.formats import office
from knowledge.formats.readers import read_source
from knowledge.formats.reading import Reading
from knowledge.notices import Unreadable
from tests.support.documents import docx, pdf, xlsx, zipped

FAQ = [
    ("茶葉可以放多久？", "未開封可以放兩年，開封後請在三個月內喝完。"),
    ("有提供試喝嗎？", "門市每天下午提供免費試喝。"),
]


@pytest.fixture
def read(tmp_path):
    def read(name, content, address=None):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_source(Reading(tmp_path / name, name, address or name)).passages

    return read


def sections(passages):
    return [(passage.headings[-1] if passage.headings else "", passage.text) for passage in passages]


def test_front_matter_gives_the_title_and_is_not_quoted(read):
    (passage,) = read("a.md", '---\nlayout: page\ntitle: "Brewing"\n---\nUse soft water.')
    assert (passage.title, passage.text) == ("Brewing", "Use soft water.")


def test_a_jsonl_row_is_known_by_its_id_or_else_by_its_file(read):
    found = read("a.jsonl", '{"id": 7, "title": "Water", "text": "Soft."}\n\n{"title": null, "text": "Hot."}\n')
    assert [(one.id, one.title, one.text) for one in found] == [("7", "Water", "Soft."), ("a.jsonl", "", "Hot.")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp950", "gbk"])
@pytest.mark.parametrize(
    ("header", "separator"), [("問題,答案", ","), ("常見問題一覽\n\nQ;A", ";"), ("Question\t回覆", "\t")]
)
def test_an_faq_reads_the_same_however_it_was_saved(read, encoding, header, separator):
    text = "\r\n".join([header, *(separator.join(row) for row in FAQ), separator])
    assert sections(read("faq.csv", text.encode(encoding))) == FAQ


def test_an_faq_keeps_its_categories_and_both_its_languages_and_leaves_out_staff_notes(read):
    found = read(
        "faq.csv", "Category,Question,Answer,问题,答案,Notes\nTea,Is it fresh?,Yes.,新鲜吗？,新鲜。,ask the boss\n"
    )
    assert [(one.headings, one.text) for one in found] == [
        (("Tea", "Is it fresh?"), "Yes."),
        (("Tea", "新鲜吗？"), "新鲜。"),
    ]


def test_an_answer_cut_by_an_unquoted_comma_is_refused_by_line(read):
    with pytest.raises(Unreadable, match=r"4.*more cells"):
        read("faq.csv", "question,answer\nA?,Yes\nB?,No\nOpen on Sunday?,Yes, until noon\n")


def test_any_other_table_is_read_row_by_row_with_its_headers(read):
    assert sections(read("prices.csv", "Prices for spring,,\nNo,Tea,Price\n1,Oolong,12\n2,Sencha *new*,\n")) == [
        ("", "Prices for spring"),
        ("Oolong", "- No: 1\n- Tea: Oolong\n- Price: 12"),
        ("Sencha *new*", "- No: 2\n- Tea: Sencha \\*new\\*"),
    ]


def test_titles_and_texts_are_an_faq_only_when_no_fact_stands_beside_them(read):
    assert sections(read("a.csv", "id,title,text\n1,Oolong,Floral.\n")) == [("Oolong", "Floral.")]
    assert "Price: 12" in read("b.csv", "Title,Content,Price\nOolong,Floral.,12\n")[0].text


def test_a_header_of_two_rows_names_each_column_by_both(read):
    (passage,) = read("prices.csv", "Tea,Price,\n,Small,Large\nOolong,12,20\n")
    assert passage.text == "- Tea: Oolong\n- Price Small: 12\n- Price Large: 20"


def test_an_answer_keeps_its_links_and_loses_control_characters(read):
    (passage,) = read("faq.csv", 'q,a\nWhere?,"# 1 Bank St\0, see [the map](https://teas.example)"\n')
    assert (passage.headings, passage.text) == (("Where?",), "\\# 1 Bank St, see [the map](https://teas.example)")


def test_a_workbook_gives_its_visible_sheets_with_numbers_as_typed_and_merged_cells_filled(read):
    sheets = {
        "Prices": [["Tea", "Grams", "Price"], ["Oolong", 50, 0.1 + 0.2], ["", 100, 13800138000]],
        "FAQ": [["問題", "回答"], *FAQ],
        "Costs": [["Tea", "Cost"], ["Oolong", 1]],
    }
    found = read("shop.xlsx", xlsx(sheets, hidden=["Costs"], merged=["A2:A3"]))
    assert [(passage.headings, passage.text) for passage in found[:3]] == [
        (("Prices", "Oolong"), "- Tea: Oolong\n- Grams: 50\n- Price: 0.3"),
        (("Prices", "Oolong"), "- Tea: Oolong\n- Grams: 100\n- Price: 13800138000"),
        (("FAQ", FAQ[0][0]), FAQ[0][1]),
    ]
    assert len(found) == 4


def test_word_headings_bold_lines_and_tables_are_kept(read):
    content = docx(
        ("Heading1", "Brewing"),
        "# 1 rule: <be> patient.",
        ("Bold", "Heat"),
        [["Tea", "°C"], ["Green", "80"], ["Black", "95"]],
    )
    assert sections(read("guide.docx", content)) == [
        ("Brewing", "\\# 1 rule: \\<be> patient."),
        ("Heat", "- Tea: Green; °C: 80\n- Tea: Black; °C: 95"),
    ]


def test_a_web_page_loses_its_menus_and_keeps_its_folded_answers_and_links(read):
    page = """<title>Help | Teas</title><nav><a href="/">Home</a></nav><script>track()</script><h1>Help</h1>
        <details><summary>Is it fresh?</summary>Yes, see <a href="../dates">the dates</a>.</details>
        <footer>All rights reserved</footer>"""
    (passage,) = read("page.html", page, "https://teas.example/help/faq")
    assert (passage.title, passage.headings) == ("Help", ("Help", "Is it fresh?"))
    assert passage.text == "Yes, see [the dates](https://teas.example/dates)."


def test_a_pdf_gets_its_headings_and_paragraphs_back_without_its_page_numbers(read):
    wrapped = "Keep the leaves in an airtight tin, well away from the light and from anything that smells, such as"
    content = pdf([("Storage", 16), wrapped, "Page 1"], ["coffee.", ("Brewing", 16), "Use soft water.", "Page 2"])
    assert sections(read("guide.pdf", content)) == [("Storage", f"{wrapped} coffee."), ("Brewing", "Use soft water.")]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("locked.pdf", pdf(["Secret"], encrypted=True), "encrypted"),
        ("locked.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("cut.pdf", b"%PDF-1.4\n1 0 obj", "broken"),
        ("cut.docx", docx("Hello")[:40], "broken"),
        ("cut.xlsx", b"PK", "broken"),
        ("rows.jsonl", b'{"text": "a"}\n{oops', "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(read, name, content, reason):
    with pytest.raises(Unreadable, match=reason):
        read(name, content)


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused(read, monkeypatch):
    monkeypatch.setattr(office, "MAX_UNPACKED_MEGABYTES", 1)
    with pytest.raises(Unreadable, match="unpacks to over 1 MB"):
        read("big.docx", zipped({"word/document.xml": " " * 2**21}))
