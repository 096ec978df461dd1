"""The handler of the `choose` step, and the question that lists its rows."""

from pydantic import JsonValue

from core.base.messages import Button
from core.base.templates import Markdown
from core.desk.flows.steps import ChooseRows
from core.flows.endings import Choosing, Failed
from core.flows.run import StepContext, keys_of
from core.replies.buttons import offer_button, person_button
from core.state.commands import SelectRows
from core.state.draft import Draft
from core.state.rows import Row, RowChoice, Selection
from core.values.rows import read_request

PAGE_ROWS, MOST_ROWS = 10, 200
_BUTTON_CHARACTERS = 40


async def run_choose_step(step: ChooseRows, context: StepContext) -> JsonValue:
    """Returns the chosen row, or the list of them. It asks only if nothing that the customer has said settles it."""
    items = context.value_of(step.choose)
    if not isinstance(items, list) or len(items) > MOST_ROWS:
        raise Failed("invalid", f"`{step.choose}` gave no list, or one of more than {MOST_ROWS} rows")
    keys = keys_of(context.value_of(step.key, row=item) for item in items)
    choice = RowChoice(
        question=context.worded(step.ask),
        rows=tuple(_row(step, context, key, item) for key, item in zip(keys, items, strict=True)),
        several=step.several,
        optional=step.optional,
        subject=context.run.item.label,
    )
    choice = choice.selecting(_stored_selection(context, choice) or _first_selection(step, context, choice))
    context.span.note(rows=[row.label for row in choice.rows], chosen=[row.label for row in choice.chosen])
    if not choice.chosen and not choice.shown:
        reply = context.turn.say("answered", "nothing_to_choose").with_buttons(person_button(context.turn))
        raise Failed("nothing_to_choose", f"`{step.choose}` has no row to offer", reply)
    context.run.choices[context.key] = choice
    if not choice.selection.is_complete:
        raise Choosing(context.key, context.about_item(_question(context, choice)))
    chosen: list[JsonValue] = [item for key, item in zip(keys, items, strict=True) if key in choice.selection.chosen]
    return chosen if step.several else next(iter(chosen), None)


def _row(step: ChooseRows, context: StepContext, key: str, item: JsonValue) -> Row:
    price = context.value_of(step.price, row=item) if step.price else None
    return Row(
        key=key,
        label=" ".join(context.plain_text(step.row_label, row=item).split()),
        details=" ".join(context.plain_text(step.details, row=item).split()) if step.details else "",
        price=price if isinstance(price, int | float) else None,
        is_listed=not step.listed or bool(context.value_of(step.listed, row=item)),
    )


def _stored_selection(context: StepContext, choice: RowChoice) -> Selection | None:
    """Returns the task's selection, unless the list has lost a row of it or is another list altogether."""
    if not (stored := context.run.task.choices.get(context.key)):
        return None
    keys, selection = {row.key for row in choice.rows}, stored.selection
    needed = {*selection.chosen, *selection.candidates} or {row.key for row in stored.rows}
    return selection if needed <= keys else None


def _first_selection(step: ChooseRows, context: StepContext, choice: RowChoice) -> Selection:
    ignore = context.plain_text(step.ignore) if step.ignore else ""
    for text in reversed(context.run.task.heard):
        if selection := read_request(choice, text, context.turn.desk.fold, ignore=ignore):
            return selection
    return Selection(chosen=(choice.shown[0].key,)) if len(choice.shown) == 1 and not step.optional else Selection()


def _question(context: StepContext, choice: RowChoice) -> Draft:
    turn, task, shown = context.turn, context.run.task, choice.shown
    first = choice.selection.page * PAGE_ROWS if choice.selection.page * PAGE_ROWS < len(shown) else 0
    page = list(enumerate(shown, 1))[first : first + PAGE_ROWS]
    again = task.choosing == context.key and task.tried_to_answer
    text = turn.desk.wording.say(
        "choose_rows",
        turn.language,
        question=Markdown(choice.question),
        rows=page,
        chosen=[row.label for row in choice.chosen],
        more=len(shown) - first - len(page),
        several=choice.several and len(shown) > 1,
        again=again,
    )
    buttons = [*_row_buttons(context, choice, page), *([person_button(turn)] if again else [])]
    return Draft(outcome="asked", text=text, buttons=tuple(buttons), evidence=tuple(context.run.evidence))


def _row_buttons(context: StepContext, choice: RowChoice, page: list[tuple[int, Row]]) -> list[Button]:
    turn, selection, shown = context.turn, choice.selection, choice.shown
    ways = {
        _shortened(f"{number}. {row.label}"): Selection(chosen=(*selection.chosen, row.key)) for number, row in page
    }
    if choice.several and len(shown) > 1:
        ways[turn.label("button_all_rows")] = Selection(chosen=(*selection.chosen, *(row.key for row in shown)))
    if len(shown) > PAGE_ROWS:
        following = page[-1][0] // PAGE_ROWS if page[-1][0] < len(shown) else 0
        label = turn.label("button_more_rows" if following else "button_first_rows")
        ways[label] = selection.model_copy(update={"page": following})
    if selection.chosen or choice.optional:
        ways[turn.label("button_no_more_rows")] = Selection(chosen=selection.chosen, is_none=not selection.chosen)
    if len(shown) < sum(row.is_listed for row in choice.rows):
        ways[turn.label("button_whole_list")] = Selection()
    return [offer_button(turn, label, SelectRows(choice=context.key, selection=way)) for label, way in ways.items()]


def _shortened(label: str) -> str:
    return label if len(label) <= _BUTTON_CHARACTERS else f"{label[: _BUTTON_CHARACTERS - 1].rstrip()}…"
