import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk


def settings_of(folder, content):
    (folder / "desk.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_desk(folder).settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_desk_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = "name: 山茶花烘焙工作室\r\nsynonyms:\r\n  蛋糕: [西点, 糕点]\r\nweb_chat: Yes\r\nlimits:\r\n"
    settings = settings_of(tmp_path, text.encode(encoding))
    assert (settings.name["en"], settings.web_chat) == ("山茶花烘焙工作室", True)


def test_a_short_text_with_accents_is_not_taken_for_chinese(tmp_path):
    assert settings_of(tmp_path, "name: Soë Fômü-Nuçtâsö").name["en"] == "Soë Fômü-Nuçtâsö"


def test_yaml_pasted_from_a_page_reads_like_typed_yaml(tmp_path):
    assert settings_of(tmp_path, "```yaml\nlimits:\n\xa0\xa0idle_minutes:\xa05\n```\n").limits.idle_minutes == 5


def test_words_and_numbers_stay_as_they_were_typed(tmp_path):
    assert settings_of(tmp_path, "synonyms: {no: [0203, 18:00, off]}").synonyms == {"no": ("0203", "18:00", "off")}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "name: x\nlimits:\n  turn_second: 5",
            "desk.yaml:3: `turn_second` is not a setting here. Did you mean `turn_s",
        ),
        ("\nlimits: {turn_seconds: soon}", "desk.yaml:2: `turn_seconds`: this should be a valid number"),
        ("name: a\nname: b", "desk.yaml:2: `name` is set twice"),
        ("limits:\n\tidle_minutes: 5", "desk.yaml:2: This line is indented with a tab"),
        ("name: a\nweb_chat：true\ntimezone: UTC", "desk.yaml:2: This key ends in a full-width colon"),
        ("name：山茶", "desk.yaml:1: This key ends in a full-width colon"),
        ("name: [a\nweb_chat: true", "desk.yaml:2: This is not valid YAML"),
        ("name: {{ shop }}", "Put quotes around"),
        ("timezone: Mars/Olympus", "desk.yaml:1: `timezone`"),
        ("cues: {yes: ['/(/']}", "is broken"),
        pytest.param("name: " + "[" * 500 + "]" * 500, "nests deeper", id="deep"),
        ("name: &loop [*loop]", "nests deeper"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, expected):
    with pytest.raises(ConfigError) as raised:
        settings_of(tmp_path, text)
    assert expected in str(raised.value)
