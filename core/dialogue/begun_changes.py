"""A change that was begun is settled and reported, or handed to staff, before anything else in its conversation.

The ledger names the turn that began each change, and a turn keeps its ID when it is run again after a crash. So the
repeated turn knows what it has begun, however its message is understood this time and whoever has taken over since.
"""

from core.dialogue.task_runner import run_ready_tasks
from core.handoff.escalation import hand_off
from core.state.changes import BegunChange
from core.state.draft import Draft
from core.state.turn import Turn


async def look_up_begun_changes(turn: Turn) -> None:
    """Loads the changes that earlier attempts at this turn began."""
    for entry in await turn.services.tool_services.ledger.begun_in(turn.recorder.trace_id, turn.message.user):
        turn.changes.by_key[entry.key] = BegunChange(entry.tool, entry.state)


async def finish_begun_task(turn: Turn) -> list[Draft]:
    """Runs the confirmed task again. The ledger answers for each change that is already settled."""
    tasks = turn.conversation.tasks
    for task in reversed(tasks):
        if task.confirmation:
            with turn.recorder.step("resume change", task.confirmation.id) as step:
                step.note(keys=list(turn.changes.by_key))
            tasks.remove(task)
            tasks.append(task)
            # The confirmed results are reused, since a fresh read would see the change and could take another branch.
            task.settled |= task.confirmation.journal
            task.consent, turn.conversation.on_yes = "customer", None
            task.move("ready")
            return await run_ready_tasks(turn)
    return []


def has_unreported_change(turn: Turn) -> bool:
    return not all(change.is_reported for change in turn.changes.effective.values())


async def report_interrupted_changes(turn: Turn, why: str) -> list[Draft]:
    """Says what is known of the changes of a task that could not be finished, and hands the rest to staff."""
    changes, conversation = turn.changes, turn.conversation
    conversation.tasks, conversation.last_task, conversation.on_yes = [], None, None
    facts = [
        f"`{change.tool}` (key {key}) {'was done' if change.state == 'done' else 'may or may not have run'}"
        for key, change in changes.effective.items()
    ]
    for change in changes.by_key.values():
        change.is_reported = True
    note = f"{'; '.join(facts)}. The task could not be finished: {why}"
    turn.alert("tool_unclear", turn.recorder.trace_id, note)
    notice = turn.say("error", "outcome_unclear") if changes.unclear else turn.say("done", "change_interrupted")
    return [*changes.reports, notice, await hand_off(turn, reason="unclear_outcome", priority="high", note=note)]
