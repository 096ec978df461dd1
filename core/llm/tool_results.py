"""Abridges a large tool result for a model into its first rows, a summary, and a reference to the rest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from urllib.parse import quote, unquote

from pydantic import JsonValue
from pydantic_core import to_json

from core.llm.prompt_parts import HIGH, PromptBlock

ROWS = 5
_CHARACTERS = 600
_FEW_KINDS, _SHORT_KIND = 6, 30


def result_block(name: str, result: JsonValue, importance: float = HIGH, label: str = "result") -> PromptBlock:
    """Returns a block for a result that `fetch_more` knows as `name`. Its shorter form has one row of each list."""
    full, least = (to_json({name: abridged(result, name, rows)}).decode() for rows in (ROWS, 1))
    return PromptBlock(label, full, importance, shorter=least)


def abridged(value: JsonValue, reference: str, rows: int = ROWS, start: int = 0) -> JsonValue:
    """Returns the value with each long list or text cut short and given a `more` reference for `fetch_more`."""
    if isinstance(value, dict):
        return {key: abridged(inner, f"{reference}/{quote(key, safe='')}", rows) for key, inner in value.items()}
    if isinstance(value, str) and len(value) > _CHARACTERS:
        end = start + _CHARACTERS * rows // ROWS
        return {"text": value[start:end], "more": f"{reference}@{end}" if end < len(value) else None}
    if not isinstance(value, list):
        return value
    end = min(start + rows, len(value))
    shown = [abridged(value[place], f"{reference}/{place}", rows) for place in range(start, end)]
    if len(value) <= rows:
        return shown
    more = f"{reference}@{end}" if end < len(value) else None
    return {"rows": shown, "count": len(value), "summary": _summary(value), "more": more}


def fetch_more(results: Mapping[str, JsonValue], reference: str) -> JsonValue:
    """Returns the next abridged rows for a `more` reference. Raises `LookupError` if the reference is unknown."""
    path, _, start = reference.strip().partition("@")
    value: JsonValue = dict(results)
    try:
        for part in path.split("/"):
            if not isinstance(value, dict | list):
                raise LookupError(part)
            value = value[unquote(part)] if isinstance(value, dict) else value[int(part)]
        return abridged(value, path, start=max(int(start or 0), 0))
    except (LookupError, ValueError):
        raise LookupError(f"no result holds the reference {reference:.80}") from None


def _summary(rows: Sequence[JsonValue]) -> dict[str, JsonValue]:
    """Returns the range of each numeric column, and the counts in each column that has few distinct values."""
    columns: dict[str, list[JsonValue]] = {}
    for row in rows:
        for name, cell in (row if isinstance(row, dict) else {"value": row}).items():
            if cell is not None:
                columns.setdefault(name, []).append(cell)
    return {name: found for name, cells in columns.items() if (found := _column_summary(cells))}


def _column_summary(cells: Sequence[JsonValue]) -> JsonValue:
    numbers = [cell for cell in cells if isinstance(cell, int | float) and not isinstance(cell, bool)]
    if len(numbers) == len(cells):
        return {"min": min(numbers), "max": max(numbers)}
    tally = Counter(str(cell) for cell in cells)
    return dict(tally) if len(tally) <= _FEW_KINDS and max(map(len, tally)) <= _SHORT_KIND else None
