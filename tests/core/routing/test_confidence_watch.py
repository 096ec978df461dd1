from core.routing.confidence_watch import ConfidenceMonitor
from core.routing.result import RouteResult
from tests.support.demo import talking_to_demo


def worries(watch, times, confidence, **more):
    routing = RouteResult(**{"intent": "refund", "confidence": confidence, "tier": "vector"} | more)
    return sum(watch.confidence_warning(routing) is not None for _ in range(times))


def test_a_run_of_doubt_is_reported_once_but_a_models_picks_are_left_out():
    watch = ConfidenceMonitor(0.55)
    assert worries(watch, 50, 0.1, by_model=True) == worries(watch, 50, 0.1, intent=None) == 0
    assert worries(watch, 50, 0.9) == worries(watch, 20, 0.3) == 0
    assert worries(watch, 20, 0.3) == 1


async def test_an_unsure_intent_raises_an_alert(tmp_path, monkeypatch):
    async with talking_to_demo(tmp_path) as chat:
        monkeypatch.setattr(chat.desk.router, "watch", ConfidenceMonitor(1.01))
        for number in range(20):
            said = await chat.say("How long is the warranty?", f"u{number}")
        alerts = await chat.store.alerts.latest()
    assert [(alert.kind, alert.subject) for alert in alerts] == [("low_confidence", said.trace.intent)]
