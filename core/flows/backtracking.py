"""Runs a flow, and backtracks to its last fork when a conclusion lacks evidence or confidence."""

from core.desk.flows.flow import Flow
from core.flows.endings import Asking, Failed
from core.flows.handlers.collect import ask_for_value
from core.flows.interpreter import run_flow
from core.flows.reasoning import FlowPath
from core.flows.run import FlowRun
from core.state.task import Task
from core.state.turn import Turn

MOST_BACKTRACKS = 3


async def run_with_backtracking(turn: Turn, task: Task, flow: Flow) -> FlowRun:
    """Returns the run to keep: the best-scoring one or, if backtracking settles nothing, one that asks the customer."""
    reports = turn.changes.reports
    runs = [await run_flow(FlowRun(turn, task, flow, FlowPath(), reports))]
    if runs[0].path.is_sound:
        return runs[0]
    while not runs[-1].path.is_sound and len(runs) <= MOST_BACKTRACKS and (path := runs[-1].path.next_alternative()):
        with turn.recorder.step("go back", path.choices) as step:
            step.note(choices=path.choices)
            runs.append(await run_flow(FlowRun(turn, task, flow, path, reports)))
    best = max(runs, key=lambda run: (run.path.is_sound, run.path.score))
    forks = runs[-1].path.forks or runs[0].path.forks
    differ = any(
        _visible_outcome(run) != _visible_outcome(best)
        for run in runs
        if run.path.forks and run.path.forks[-1].is_reading
    )
    settled = best.path.is_sound and not differ
    with turn.recorder.step("choose path") as step:
        paths = [{"choices": run.path.choices, "sound": run.path.is_sound, "score": run.path.score} for run in runs]
        step.note(paths=paths, kept=runs.index(best) if settled else None, end_differently=differ)
    if settled:
        return best
    unsettled = FlowRun(turn, task, flow, FlowPath(), reports)
    if not forks:
        unsettled.ending = Failed("undecided", "a decision had no evidence, and there is no fork to go back to")
        return unsettled
    task.values.pop(forks[-1].ask, None)
    unsettled.ending = Asking(forks[-1].ask, ask_for_value(turn, task, forks[-1].ask))
    return unsettled


def _visible_outcome(run: FlowRun) -> object:
    """Returns what the customer would see of a run, ignoring the IDs of buttons."""
    ending = (run.ending.value, run.ending.question.text) if isinstance(run.ending, Asking) else run.ending
    return [draft.text for draft in run.drafts.values()], ending
