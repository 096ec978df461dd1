import pytest

from core.base.errors import ConfigError
from core.desk.desk import read_desk


@pytest.mark.parametrize("chat", ["slack: '#care'", "slack: care", "telegram: '@care'", "telegram: 1009"])
def test_a_team_chat_that_is_not_an_id_is_named_with_its_line(tmp_path, chat):
    (tmp_path / "desk.yaml").write_text(f"staff:\n  teams:\n    care: {{{chat}}}\n")
    with pytest.raises(ConfigError, match=r"desk\.yaml:3: .*is not an ID\. Write the"):
        read_desk(tmp_path)
