import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from core.base.errors import ConfigError
from core.files.text_file import read_text
from core.text.rows import cells_in, read_rows


class Row(BaseModel):
    text: str
    intent: str


def rows_of(folder, content, name="rows.csv", encoding="utf-8"):
    (folder / name).write_bytes(content.encode(encoding))
    found = read_rows(folder / name, Row, {"text": ["问题"], "intent": ["label", "意图"]})
    return {line: (row.text, row.intent) for line, row in found.items()}


@pytest.mark.parametrize(
    "content",
    [
        'text,intent\n"hello, you",greet\nbye,leave\n',
        "text;intent\r\nhello, you;greet\r\nbye;leave",
        "Text\tLABEL\nhello, you\tgreet\nbye\tleave\n",
        "```csv\ntext;intent\nhello, you;greet\nbye;leave\n```\n",
        "sep=;\ntext;intent\nhello, you;greet\nbye;leave\n",
        '\ufeffOur examples, May\n,\n\n text , intent ,\n"hello, you", greet ,\n,,\nbye,leave,\n',
        'note,意圖,問題\n,greet,"hello, you"\nonly a note,,\nx,leave,bye\n',
        'text,intent\n"hello, you",greet\ntext,intent\nbye,leave\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, content):
    assert list(rows_of(tmp_path, content).values()) == [("hello, you", "greet"), ("bye", "leave")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "big5", "gbk"])
def test_chinese_survives_a_spreadsheets_encoding(tmp_path, encoding):
    texts = ["請問你們幾點開門", "我想要訂一個生日蛋糕", "這個麵包裡面有沒有牛奶"]
    content = "問題,意圖\n" + "".join(f"{text},ask\n" for text in texts)
    assert [text for text, _ in rows_of(tmp_path, content, encoding=encoding).values()] == texts


def test_rows_keep_their_line_numbers_past_cells_of_several_lines(tmp_path):
    assert rows_of(tmp_path, 'sep=,\ntext,intent\n"a\nb",x\n\nc,y\n') == {3: ("a\nb", "x"), 6: ("c", "y")}


def test_json_keys_are_as_forgiving_as_headings_and_numbers_stay_as_written(tmp_path):
    content = '{"Text": 1.50, "label": 7, "extra": []}\n\n{"text": "a\u2028b", "intent": "x"}\n'
    assert rows_of(tmp_path, content, "rows.jsonl") == {1: ("1.50", "7"), 3: ("a\u2028b", "x")}


@pytest.mark.parametrize(
    ("name", "content", "line", "says"),
    [
        ("rows.csv", "hello,greet\n", 1, "header is missing"),
        ("rows.csv", "text,intent\nbye,leave\nhello, you,greet\n", 3, "more cells than the header"),
        ("rows.csv", 'text,intent\nbye,leave\n"hello,greet\nhi,greet\n', 3, "quote"),
        ("rows.jsonl", '{"text": "a", "intent": "b"}\n{"text": \n', 2, "not valid JSON"),
        ("rows.jsonl", "[" * 100_000, 1, "not valid JSON"),
        ("rows.jsonl", '["a"]', 1, "not a JSON object"),
        ("rows.jsonl", '{"text": "a"}', 1, "`intent` is missing"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_names_its_line(tmp_path, name, content, line, says):
    with pytest.raises(ConfigError, match=says) as caught:
        rows_of(tmp_path, content, name)
    assert (caught.value.file.name, caught.value.line) == (name, line)


def test_an_empty_file_has_no_rows(tmp_path):
    assert rows_of(tmp_path, "") == rows_of(tmp_path, "\n", "rows.jsonl") == {}


CELLS = st.text('ab ,;|"\n', min_size=1, max_size=8).map(lambda text: f"x{text}y")


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_writes_is_read_back(tmp_path_factory, rows, separator):
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows([("text", "intent"), *rows])
    file = tmp_path_factory.getbasetemp() / "any.csv"
    file.write_text(written.getvalue(), newline="")
    assert [tuple(line.cells) for line in cells_in(read_text(file))[1:]] == rows
