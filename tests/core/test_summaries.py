from core.models.asking import Asker
from core.models.instructions import Instructions
from core.models.model import Models
from core.summaries import summarize
from core.tracing.recorder import Recorder, tracer_provider
from tests.support.dispatching import message, trace_of


async def without_model(turns, folder):
    return await summarize(turns, None, Instructions(folder), Asker(Models(), Recorder(tracer_provider(), "t"), 1))


async def test_a_long_conversation_keeps_what_is_open_and_stays_short(tmp_path):
    turns = [trace_of(message("有人吗"), outcome="handoff"), trace_of(message("rude words"), outcome="refused")]
    turns += [trace_of(message(f"question {number}\n" + "blah " * 500)) for number in range(50)]
    summary = await without_model(turns, tmp_path)
    assert summary.startswith("Customer: 有人吗 / Desk (handoff)")
    assert "question 49" in summary
    assert "rude" not in summary
    assert len(summary) <= 800


async def test_a_conversation_with_nothing_in_it_has_no_summary(tmp_path):
    assert await without_model([trace_of(message(" "))], tmp_path) == ""
