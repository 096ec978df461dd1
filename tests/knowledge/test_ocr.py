import pytest

from knowledge.formats import ocr
from knowledge.notices import Unreadable
from tests.support.pictures import picture


def test_each_line_of_a_tall_screenshot_is_read_once(monkeypatch):
    monkeypatch.setattr(ocr, "_LONGEST_SIDE", 400)
    lines = [f"Order 20260000010{number}" for number in range(4)]
    assert ocr.text_in(picture(*lines, spacing=140)).splitlines() == lines


def test_a_picture_without_words_gives_no_text():
    assert ocr.text_in(picture()) == ""


def test_what_is_no_picture_or_too_large_is_refused(monkeypatch):
    for content in (b"%PDF-1.4", picture("Cut short")[:200]):
        with pytest.raises(Unreadable, match="broken"):
            ocr.text_in(content)
    monkeypatch.setattr(ocr, "MAX_MEGAPIXELS", 0.001)
    with pytest.raises(Unreadable, match="megapixels"):
        ocr.text_in(picture("Large"))


def test_without_the_extra_the_refusal_names_it(monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)
    with pytest.raises(Unreadable, match=r"frontdesk\[ocr\]"):
        ocr.text_in(picture("Hello"))
