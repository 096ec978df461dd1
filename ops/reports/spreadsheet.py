"""A report as CSV: one figure a row, under the names that it has in JSON."""

import csv
import re
from collections.abc import Iterator, Mapping
from io import StringIO
from typing import Any

from ops.reports.figures import Report

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')
"""After a semicolon too, which starts a new cell where the decimal mark is a comma."""


def as_csv(report: Report) -> bytes:
    """With a byte order mark, without which Excel misreads Chinese."""
    written = StringIO()
    rows = [("section", "item", "figure", "value"), *_rows(report.model_dump(mode="json"))]
    csv.writer(written).writerows(map(_cell, row) for row in rows)
    return written.getvalue().encode("utf-8-sig", errors="replace")


def _rows(report: Mapping[str, Any]) -> Iterator[tuple[str, str, str, object]]:
    for section, content in report.items():
        if isinstance(content, list):
            for entry in content:
                (_, item), *rest = entry.items()
                yield from ((section, item, *figure) for figure in _flat(dict(rest)))
        elif isinstance(content, dict):
            yield from ((section, "", *figure) for figure in _flat(content))
        else:
            yield "period", "", section, content


def _flat(figures: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for name, value in figures.items():
        yield from value.items() if isinstance(value, dict) else [(name, value)]


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.8f}".rstrip("0").rstrip(".")
    return _FORMULA.sub(r"\1'", _CONTROL.sub(" ", value)) if isinstance(value, str) else value
