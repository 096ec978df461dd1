"""Gives each column of a table its role: from the lead's choice, or else its header, or else what it holds."""

from collections.abc import Mapping
from typing import NamedTuple

from knowledge.columns import ColumnRole
from knowledge.formats.tables import headers
from knowledge.formats.tables.grid import column_letter
from knowledge.formats.tables.layout import Table, question_columns


class Column(NamedTuple):
    at: int
    header: str
    role: ColumnRole

    @property
    def name(self) -> str:
        return self.header or column_letter(self.at)


def columns_of(table: Table, chosen: Mapping[str, ColumnRole]) -> list[Column]:
    """Returns the columns. The table is an FAQ if any of them is a question, and then there is an answer too."""
    places = sorted({at for row in table.rows for at in row.cells} | table.names.keys())
    plain = [Column(at, " ".join(table.names.get(at, ())), _visibility(table, at)) for at in places]
    is_open = [column for column in plain if column.role == "public" and column.name not in chosen]
    given: dict[int, ColumnRole] = {column.at: chosen[column.name] for column in plain if column.name in chosen}
    for guess in (_by_header(is_open), _by_loose_header(is_open), _by_content(table, is_open)):
        if {"question", "answer"} <= set((roles := guess | given).values()):
            # An FAQ's other columns tend to be for whoever maintains it.
            return [column._replace(role=roles.get(column.at, "private")) for column in plain]
    shown: dict[int, ColumnRole] = {at: "private" if role == "private" else "public" for at, role in given.items()}
    return [column._replace(role=shown.get(column.at, column.role)) for column in plain]


def _visibility(table: Table, at: int) -> ColumnRole:
    if table.names and at > max(table.names):
        return "private"  # These are remarks in the margin.
    has_price = any(headers.is_price(" ".join(parts)) for parts in table.names.values())
    is_private = any(headers.is_private(part, beside_a_price=has_price) for part in table.names.get(at, ()))
    return "private" if is_private else "public"


def _by_header(columns: list[Column]) -> dict[int, ColumnRole]:
    return {column.at: role for column in columns if (role := headers.faq_role(column.header))}


def _by_loose_header(columns: list[Column]) -> dict[int, ColumnRole]:
    """A catalogue has titles and texts too, but also prices and the like, which must not be left out."""
    sure = _by_header(columns)
    roles = {column.at: role for column in columns if (role := headers.loose_faq_role(column.header))} | sure
    has_facts = any(column.at not in roles and not headers.is_numbering(column.header) for column in columns)
    return {} if has_facts and "question" not in sure.values() else roles


def _by_content(table: Table, columns: list[Column]) -> dict[int, ColumnRole]:
    """A column of questions is answered by the next one. With a header, the table must hold nothing else."""
    places = [column.at for column in columns if not (column.header and headers.is_numbering(column.header))]
    roles: dict[int, ColumnRole] = {}
    for at in question_columns(table.rows):
        if at in places[:-1]:
            roles |= {at: "question", places[places.index(at) + 1]: "answer"}
    return {} if table.names and any(at > min(roles, default=0) and at not in roles for at in places) else roles
