"""Runs the tasks that are ready, and updates each task's phase from the result."""

from core.answers.answer import answer_question
from core.dialogue.confirmation import ask_to_confirm, confirmation_expired
from core.flows.backtracking import run_with_backtracking
from core.flows.endings import Approving, Asking, Choosing, Confirming, Failed, HandingOff, Stopped
from core.flows.run import FlowRun
from core.handoff.escalation import hand_off, request_approval
from core.handoff.pending_requests import join_pending_request
from core.replies.buttons import offer_button, person_button
from core.state.commands import RetryTask
from core.state.draft import Draft
from core.state.intents import intent_for_flow, route_question
from core.state.scan import Reading
from core.state.task import Task
from core.state.turn import Turn

MOST_REMINDERS = 2


async def run_ready_tasks(turn: Turn) -> list[Draft]:
    """Runs tasks from the top of the stack down, until one has to wait."""
    tasks, drafts = turn.conversation.tasks, []
    while tasks and tasks[-1].phase == "ready":
        said, successors = await _run_task(turn, tasks[-1])
        drafts += said
        if tasks[-1].phase in ("ended", "approving"):
            tasks[-1:] = reversed(successors)
    return drafts


async def repeat_open_question(turn: Turn) -> list[Draft]:
    """Repeats the open question after a side question. The tasks are dropped if the customer keeps ignoring it."""
    tasks = turn.conversation.tasks
    task = tasks[-1]
    task.detours += 1
    lapsed = task.confirmation and confirmation_expired(turn, task.confirmation)
    if task.question and not task.question.aside and task.detours <= MOST_REMINDERS and not lapsed:
        # The customer has changed language, so the question is asked again in the new one.
        if task.language != turn.language:
            task.move("ready")
            return [draft.model_copy(update={"aside": True}) for draft in await run_ready_tasks(turn)]
        text = turn.desk.wording.say("back_to_task", turn.language)
        return [task.question.model_copy(update={"text": f"{text}\n{task.question.text}", "aside": True})]
    tasks.clear()
    return []


async def _run_task(turn: Turn, task: Task) -> tuple[list[Draft], list[Task]]:
    """Runs one task. Returns its drafts, and any new tasks that an agent in it handed the request to."""
    conversation, flow = turn.conversation, turn.desk.flows[task.flow]
    turn.intent = turn.intent or task.intent or intent_for_flow(turn.desk, task.flow)
    with turn.recorder.step(f"flow {flow.name}", task.request) as step:
        task.move("running")
        reported = len(turn.changes.reports)
        run = await run_with_backtracking(turn, task, flow)
        drafts = [*run.reports[reported:], *(draft for mark, draft in run.drafts.items() if mark not in task.said)]
        task.said += [mark for mark in run.drafts if mark not in task.said]
        task.asking, task.question, task.consulted = None, None, frozenset(run.quotes)
        task.choosing, task.asked_for_item = None, run.item.key
        # A run that stops to ask has not reached the later choices, which still stand.
        task.choices = (task.choices if isinstance(run.ending, Asking | Choosing | Failed) else {}) | run.choices
        failures = conversation.failures.pop(task.flow, 0)
        if isinstance(run.ending, Failed):
            step.fail(run.ending.why)
            drafts += await _fail(turn, task, run.ending, again=failures > 0)
        else:
            drafts += await _wait_or_end(turn, task, run)
        step.note(state=task.phase, waiting_for=task.asking, conditions=run.conditions)
    task.consent, task.detours, task.tried_to_answer, task.language = None, 0, False, turn.language
    if task.phase != "confirming":
        task.confirmation = None
    if task.asking not in {*turn.desk.proofs, turn.desk.settings.identity.record} and not task.choosing:
        # The messages stay unread during the identity check or a choice, as the steps that read them come later.
        task.unread = []
    _remember(turn, run)
    conversation.last_task = task if task.phase == "ended" and not task.settled else None
    successors = [
        Task(flow=name, request=task.request, values=dict(task.values), unread=[task.request], heard=[task.request])
        for name in dict.fromkeys(run.handed_over)
    ]
    return drafts if drafts or successors else [turn.say("answered", "acknowledge")], successors


async def _wait_or_end(turn: Turn, task: Task, run: FlowRun) -> list[Draft]:
    ending = run.ending
    if isinstance(ending, Confirming | Approving) and (
        pending := await join_pending_request(turn, task, ending.action)
    ):
        task.move("ended")
        return [pending]
    match run.ending:
        case Asking(value, question):
            task.move("asking")
            task.asking, task.question = value, question
            return [question]
        case Choosing(choice, question):
            task.move("asking")
            task.choosing, task.question = choice, question
            return [question]
        case Confirming():
            task.move("confirming")
            task.question = ask_to_confirm(turn, task, run.ending, run.journal)
            return [task.question]
        case Approving(action, description) if task.confirmation:
            task.move("approving")
            task.settled |= run.journal  # Staff decide on exactly what the customer confirmed, however long they take.
            turn.conversation.parked.append(task.model_copy(deep=True, update={"detours": 0}))
            return [await request_approval(turn, task.confirmation.id, action, description)]
    task.move("ended")
    match run.ending:
        case HandingOff(reason, priority, note):
            unclear = [turn.say("error", "outcome_unclear")] if reason == "unclear_outcome" else []
            for change in turn.changes.unclear if unclear else ():
                change.is_reported = True
            return [*unclear, await hand_off(turn, reason=reason, priority=priority, note=note)]
        case Stopped(reply):
            return [reply]
    return []


async def _fail(turn: Turn, task: Task, failure: Failed, *, again: bool) -> list[Draft]:
    """Offers a retry after a first failure. After a second in a row, answers from the documents or else hands off."""
    turn.alert("flow_failed", task.flow, f"The flow `{task.flow}` failed: {failure.why}")
    if not again:
        task.move("failed")
        turn.conversation.failures[task.flow] = 1
        turn.conversation.on_yes = RetryTask()
        retry = offer_button(turn, turn.label("button_retry"), RetryTask())
        return [turn.say("error", "fault").with_buttons(retry, person_button(turn))]
    task.move("ended")
    routing = await route_question(turn, task.request)
    if (answer := await answer_question(turn, task.request, routing)) and answer.outcome == "answered":
        return [turn.say("answered", "general_answer"), answer.with_buttons(person_button(turn))]
    return [await hand_off(turn, reason="flow_failed", note=failure.why)]


def _remember(turn: Turn, run: FlowRun) -> None:
    for name, content in run.remembered.items():
        turn.conversation.remembered.pop(name, None)
        if content is not None:
            turn.conversation.remembered[name] = Reading(value=content, version=turn.desk.values[name].version)
