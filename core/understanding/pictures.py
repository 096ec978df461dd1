"""Uses the codes in a picture's text. The text is only data: it is never read as a request, a yes or a proof."""

from collections.abc import Sequence

from core.answers.lexicon import lexicon_of
from core.routing.result import RouteResult
from core.state.commands import Ask, Clarify, Command, OfferForPicture, SetValue, StartTask, Yes
from core.state.intents import intent_for_flow
from core.state.scan import Reading, Scan
from core.state.turn import Turn
from core.text.language import pick_language
from core.text.sentences import clipped
from core.understanding.intent_commands import MOST_CHOICES
from core.values.finder import find_values

_SEARCHED, _QUOTED = 400, 120
_UNROUTED = RouteResult(intent=None, confidence=0, tier="rule", why="it asks about a code in a picture")


async def with_picture(turn: Turn, text: str, commands: Sequence[Command]) -> list[Command]:
    """Returns the caption's commands, which may be none, with what the picture's `text` adds to them."""
    task, found = turn.conversation.task, _codes_in(turn, text)
    single = {name: readings[0] for name, readings in found.items() if len(readings) == 1}
    error = await _documented_code(turn, text)
    filled = [_filled(turn, command, single, error) for command in commands]
    if any(isinstance(command, StartTask) for command in commands) or (error and filled != list(commands)):
        return filled
    wanted = turn.desk.flows[task.flow].values & found.keys() - task.values.keys() if task else set()
    if given := [SetValue(name=name, reading=single[name]) for name in sorted(wanted & single.keys())]:
        return [*given, *(command for command in commands if not isinstance(command, Yes | Clarify))]
    is_vague = all(isinstance(command, Ask) and not command.routing.intent for command in commands)
    if commands and not (is_vague and found):
        return filled
    if task and task.asking and task.asking in wanted:
        ways = {
            str(each.value): (SetValue(name=task.asking, reading=each),) for each in found[task.asking][:MOST_CHOICES]
        }
        return [OfferForPicture(seen=", ".join(ways), ways=dict(ways))]
    return [_offer(turn, text, found, error)]


def _codes_in(turn: Turn, text: str) -> dict[str, list[Reading]]:
    desk, task = turn.desk, turn.conversation.task
    kinds = {name: value for name, value in desk.values.items() if value.type == "code" and name not in desk.secrets}
    scan = Scan.of(text, desk.fold, desk.cues)
    find_values(scan, kinds, wanted=desk.flows[task.flow].values if task else (), asked=None)
    found: dict[str, dict[str, Reading]] = {}
    for find in scan.finds:
        found.setdefault(find.name, {})[str(find.reading.value)] = find.reading
    return {name: list(readings.values()) for name, readings in found.items()}


async def _documented_code(turn: Turn, text: str) -> str:
    """Returns a code of the picture, such as that of an error, that the documents mention too."""
    lexicon = lexicon_of(turn.desk)
    if not (codes := sorted(code for code in lexicon.question(text).codes if code[1] != " ")):
        return ""
    query = f"{' '.join(map(''.join, codes))} {text}"[:_SEARCHED]
    hits = (await turn.desk.knowledge.search(query, language=turn.language)).hits
    return next(("".join(code).upper() for hit in hits for code in codes if lexicon.passage(hit).has_code(code)), "")


def _filled(turn: Turn, command: Command, values: dict[str, Reading], error: str) -> Command:
    match command:
        case StartTask():
            taken = {name: values[name] for name in values.keys() & turn.desk.flows[command.flow].values}
            return command.model_copy(update={"values": taken | command.values})
        case Ask() if error:
            return command.model_copy(update={"question": f"{command.question} {error}"})
        case Clarify():
            ways = {
                name: tuple(_filled(turn, each, values, error) for each in way) for name, way in command.ways.items()
            }
            return command.model_copy(update={"ways": ways})
    return command


def _offer(turn: Turn, text: str, found: dict[str, list[Reading]], error: str) -> OfferForPicture:
    """Offers the tasks that take the picture's first code, or each code's usual task if it has several."""
    desk, ways = turn.desk, dict[str, tuple[Command, ...]]()
    name, readings = next(iter(found.items()), ("", []))
    usual = intent_for_flow(desk, desk.values[name].starts or "") if name else None
    takers = [each for each, intent in desk.intents.items() if intent.flow and name in desk.flows[intent.flow].values]
    for intent in sorted(takers, key=lambda each: each != usual)[: MOST_CHOICES if len(readings) == 1 else 1]:
        title = pick_language(desk.intent(intent).title or {"en": intent.replace("_", " ")}, turn.language)
        for reading in readings[:MOST_CHOICES]:
            start = StartTask(flow=desk.intent(intent).flow or "", intent=intent, values={name: reading})
            ways[title if len(readings) == 1 else str(reading.value)] = (start,)
    if error:
        ways[turn.label("button_look_up", code=error)] = (Ask(question=error, routing=_UNROUTED),)
    seen = ", ".join(filter(None, (*(str(reading.value) for reading in readings[:MOST_CHOICES]), error)))
    values = {name: readings[0]} if len(readings) == 1 else {}
    return OfferForPicture(seen=seen or clipped(" ".join(text.split()), _QUOTED), ways=ways, values=values)
