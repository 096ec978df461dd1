"""The rows that a `choose` step offers, and which of them the customer has selected."""

from core.base.schema import Frozen


class Row(Frozen):
    key: str
    label: str
    details: str = ""
    price: float | None = None
    is_listed: bool = True
    """A row that is not listed can still be named, so that the flow can say why it won't do."""


class Selection(Frozen):
    """The keys of the rows that are chosen, and of those that the customer must still choose among."""

    chosen: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()
    page: int = 0
    is_none: bool = False
    """Whether the customer wants none of the rows."""

    @property
    def is_complete(self) -> bool:
        return self.is_none or (bool(self.chosen) and not self.candidates)


class RowChoice(Frozen):
    """One `choose` step as the flow's last run left it."""

    question: str
    rows: tuple[Row, ...]
    several: bool = False
    optional: bool = False
    subject: str = ""
    """The label of the `for_each` item that the choice is about."""
    selection: Selection = Selection()

    @property
    def shown(self) -> list[Row]:
        """The rows that the question lists, in the order of their numbers."""
        candidates = self.selection.candidates
        return [row for row in self.rows if (row.key in candidates if candidates else row.is_listed)]

    @property
    def chosen(self) -> list[Row]:
        return [row for row in self.rows if row.key in self.selection.chosen]

    def selecting(self, selection: Selection) -> "RowChoice":
        return self.model_copy(update={"selection": selection})
