from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from ops.console.documents import file_name


@given(st.text(st.sampled_from("./\\:\0\n ~$_a文\udc80")))
def test_an_uploaded_name_is_refused_or_names_a_visible_file_in_the_folder(uploaded):
    if name := file_name(uploaded):
        assert Path("docs", name).parent == Path("docs")
        assert name.isprintable()
        assert not name.startswith(".")


def test_a_name_keeps_its_script_and_spaces_and_loses_its_folders():
    assert file_name("C:\\Users\\shop\\退貨\u3000政策 v2.docx") == "退貨\u3000政策 v2.docx"
