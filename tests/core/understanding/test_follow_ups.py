from tests.support.library import FILES, library


async def test_a_follow_up_stays_with_the_last_task_on_a_desk_that_protects_no_record(tmp_path):
    files = {
        "intents/b.yaml": "loan_rules: {with_code: go, patterns: 'due'}",
        "flows/values.yaml": FILES["flows/values.yaml"].replace("type: code,", "type: code, remember: true,"),
    }
    async with library(tmp_path, "- reply: You have {{ loans.count }}.", files) as (chat, api):
        api.usual = (200, {"count": 3})
        assert (await chat.say("go 12345678")).text == "You have 3."
        assert (await chat.say("when is it due?")).text == "You have 3."
