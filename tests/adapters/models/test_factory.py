import pytest

from adapters.environment import environment
from adapters.models.factory import key_variable_of, open_models
from adapters.models.providers import provider_of
from core.base.errors import ConfigError
from core.desk.desk import read_desk
from core.llm.settings import Endpoint


async def models_of(folder, desk="", env=""):
    (folder / "desk.yaml").write_text(desk)
    (folder / ".env").write_text(env)
    async with open_models(read_desk(folder)) as models:
        return models


def test_the_process_wins_over_the_file_as_an_editor_saves_it(tmp_path, monkeypatch):
    (tmp_path / ".env").write_bytes('\ufeffDESK_A="a${b}"\r\nexport DESK_B=file\r\nDESK_C=\r\n'.encode())
    monkeypatch.setenv("DESK_B", "process")
    found = environment(tmp_path)
    assert (found["DESK_A"], found["DESK_B"], found.get("DESK_C")) == ("a${b}", "process", None)


async def test_the_short_cut_goes_first_and_a_missing_role_borrows_the_other(tmp_path):
    env = "FRONTDESK_LLM_URL=http://127.0.0.1:11434/v1\nFRONTDESK_LLM_MODEL=a"
    models = await models_of(tmp_path, "models: {large: {provider: vllm, model: b}}", env)
    assert [model.name for model in models.small] == ["ollama/a", "vllm/b"]
    assert models.small == models.large


async def test_a_model_without_its_key_is_left_out_with_a_warning(tmp_path, caplog):
    models = await models_of(tmp_path, "models: {small: {provider: openai, model: b, key_variable: DESK_KEY}}")
    assert models.small == ()
    assert "set DESK_KEY" in caplog.text


@pytest.mark.parametrize(
    ("desk", "env", "named"),
    [
        ("", "FRONTDESK_LLM_MODEL=a", "FRONTDESK_LLM_URL is not set"),
        ("", "FRONTDESK_LLM_URL=http://127.0.0.1/v1", "FRONTDESK_LLM_MODEL is not set"),
        ("", "FRONTDESK_LLM_URL=localhost\nFRONTDESK_LLM_MODEL=a", "FRONTDESK_LLM_URL is wrong"),
        ("models: {small: {model: a}}", "", "`provider` or a `url`"),
        ("models: {small: {provider: openai, model: a, key: sk-secret}}", "", "`key` is not a setting"),
        ("models: {small: {provider: openai, model: a, key_variable: sk-secret}}", "", ".env"),
    ],
)
async def test_a_wrong_setting_is_named_without_its_secret(tmp_path, desk, env, named):
    with pytest.raises(ConfigError) as mistake:
        await models_of(tmp_path, desk, env)
    assert named in str(mistake.value)
    assert "sk-secret" not in str(mistake.value)


@pytest.mark.parametrize(
    ("host", "provider", "key"),
    [
        ("dashscope-intl.aliyuncs.com", "qwen", "DASHSCOPE_API_KEY"),
        ("dashscope-us.aliyuncs.com", "qwen", "DASHSCOPE_API_KEY"),
        ("ws-1a.ap-southeast-1.maas.aliyuncs.com", "qwen", "DASHSCOPE_API_KEY"),
        ("generativelanguage.googleapis.com", "gemini", "GEMINI_API_KEY"),
        ("dashscope.oss-cn-beijing.aliyuncs.com", "compatible", None),
    ],
)
def test_a_provider_and_its_key_are_known_by_each_of_its_hosts(host, provider, key):
    endpoint = Endpoint(model="m", url=f"https://{host}/v1")
    assert (provider_of(endpoint), key_variable_of(endpoint)) == (provider, key)
