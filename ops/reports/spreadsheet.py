"""Writes a report as CSV, with one figure per row and the same names as in JSON."""

import csv
import re
from collections.abc import Iterator, Mapping
from io import StringIO
from typing import Any

from ops.reports.figures import Report

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@＝＋－＠])')
"""Matches the start of a formula. It also matches after a semicolon, which separates cells in some locales."""


def as_csv(report: Report) -> bytes:
    """Returns the CSV with a byte order mark, because Excel misreads Chinese without one."""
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
