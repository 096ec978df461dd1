"""Reads a customer's words against the rows that a `choose` step offers. All functions here are pure."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from core.state.rows import Row, RowChoice, Selection
from core.values.row_words import RowWords, is_content, positions_in, term_of, terms_in, terms_of_row, tokens_of

Fold = Callable[[str], str]


def read_request(choice: RowChoice, text: str, fold: Fold, *, ignore: str = "") -> Selection | None:
    """Reads what was said before the list was shown. Numbers are then no positions, and `ignore` doesn't count."""
    words = RowWords.of(fold(text), several=choice.several)
    found = _Matcher(choice, words, fold, is_answer=False, ignored=terms_of_row(fold(ignore))).select(choice.rows)
    if ignore and found and found.candidates and not found.chosen:
        # Among the rows that fit the new words, the ignored ones may single one out: "my blue jacket in XL".
        closer = _Matcher(choice, words, fold, is_answer=False).select(
            [row for row in choice.rows if row.key in found.candidates]
        )
        return closer if closer and closer.is_complete else found
    return found


def read_reply(choices: Mapping[str, RowChoice], open_key: str | None, text: str, fold: Fold) -> dict[str, Selection]:
    """Returns what a message does to a task's choices: it answers the open one, or amends those that are made."""
    amended = read_amendments(choices, text, fold)
    if not open_key or not (answer := read_answer(choices[open_key], text, fold)):
        return amended
    words = RowWords.of(fold(text), several=True)
    # Beside an answer, the name of an earlier row is only context, unless the message takes that row out.
    dropped = {
        key: selection
        for key, selection in amended.items()
        if choices[key].several and words.unwanted and set(selection.chosen) < set(choices[key].selection.chosen)
    }
    return dropped | {open_key: answer}


def read_answer(choice: RowChoice, text: str, fold: Fold) -> Selection | None:
    """Reads the answer to the list. Words that fit none of the rows on show are tried on the whole list."""
    words, shown = RowWords.of(fold(text), several=choice.several), choice.shown
    matcher = _Matcher(choice, words, fold, is_answer=True)
    known = {term for row in shown for term in matcher.terms(row)}
    wanted, unwanted = (positions_in(part, len(shown), known) for part in (words.wanted, words.unwanted))
    if wanted or (unwanted and choice.several):
        numbered = [shown[position - 1] for position in wanted or range(1, len(shown) + 1) if position not in unwanted]
        found = _selection(numbered, ()) if choice.several or len(numbered) == 1 else _selection((), numbered)
    else:
        found, wider = matcher.select(shown), matcher.select(choice.rows)
        if wider and (not found or matcher.fit(choice.rows) > matcher.fit(shown)):
            found = wider
    earlier = [row for row in choice.chosen if not words.means_only and row not in matcher.excluded(choice.rows)]
    return found and found.model_copy(update={"chosen": _keys(earlier, found.chosen)})


def answer_by_yes_or_no(choice: RowChoice, is_yes: bool) -> Selection | None:
    """A yes takes the only row on show. A no takes none of them, if the choice can do without."""
    chosen = choice.selection.chosen
    if is_yes:
        return Selection(chosen=(*chosen, choice.shown[0].key)) if len(choice.shown) == 1 else None
    if chosen or choice.selection.candidates:
        return Selection(chosen=chosen)
    return Selection(is_none=True) if choice.optional else None


def read_amendments(choices: Mapping[str, RowChoice], text: str, fold: Fold) -> dict[str, Selection]:
    """Returns the completed choices that the text changes, as "only the lamp" or "to my gift card instead" do."""
    done = {key: choice for key, choice in choices.items() if choice.selection.is_complete}
    terms = terms_in(fold(text))
    named = {choice.subject for choice in done.values() if terms & terms_of_row(fold(choice.subject))}
    changed: dict[str, Selection] = {}
    is_placed = False
    for key, choice in reversed(done.items()):
        matcher = _Matcher(choice, RowWords.of(fold(text), several=choice.several), fold, is_answer=False)
        is_relative = bool(matcher.words.price_order) or bool(re.search(r"other one|另一个", fold(text)))
        # "The cheaper one" names nothing, so it goes to the latest choice that it fits.
        may_be_relative = is_relative and not is_placed
        # "The other kettle too, in glass" adds an item, and says nothing of the first kettle.
        is_addition = matcher.words.means_also and bool(choice.subject) and matcher.words.means_other
        is_meant = (choice.subject in named or not choice.subject or not named) and not is_addition
        if is_meant and (selection := matcher.amended(relative=may_be_relative)):
            is_placed |= may_be_relative and (not matcher.words.price_order or choice.rows[0].price is not None)
            if set(selection.chosen) != set(choice.selection.chosen) or selection.candidates:
                changed[key] = selection
    return changed


def _keys(rows: Iterable[Row], more: Iterable[str] = ()) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*(row.key for row in rows), *more)))


def _selection(chosen: Sequence[Row], candidates: Sequence[Row]) -> Selection | None:
    return Selection(chosen=_keys(chosen), candidates=_keys(candidates)) if chosen or candidates else None


def _best_groups(matches: Mapping[Row, frozenset[str]]) -> list[list[Row]]:
    """Groups rows by the terms that they match. A group is dropped if another matches all its terms and more."""
    groups: dict[frozenset[str], list[Row]] = {}
    for row, terms in matches.items():
        if terms and not any(terms < other for other in matches.values()):
            groups.setdefault(terms, []).append(row)
    return list(groups.values())


@dataclass(frozen=True)
class _Matcher:
    choice: RowChoice
    words: RowWords
    fold: Fold
    is_answer: bool
    ignored: frozenset[str] = frozenset()

    @property
    def said(self) -> frozenset[str]:
        return terms_in(self.words.wanted, small_numbers=self.is_answer) - self.ignored

    def terms(self, row: Row) -> frozenset[str]:
        return terms_of_row(self.fold(f"{row.label}, {row.details}"))

    def fit(self, rows: Sequence[Row]) -> int:
        """Returns the number of the message's terms that these rows' labels account for."""
        return len(self.said & {term for row in rows for term in terms_of_row(self.fold(row.label))})

    def select(self, rows: Sequence[Row]) -> Selection | None:
        excluded = self.excluded(rows)
        rows = [row for row in rows if row not in excluded]
        listed = [row for row in rows if row.is_listed]
        if groups := self._named(rows):
            return self._resolve(groups if self.choice.several else [[row for group in groups for row in group]])
        described = self._described(rows)
        described = [row for row in described if row.is_listed] or described
        pool = described or listed
        if self.choice.several and (self.words.means_all(0) or (excluded and self.is_answer and not described)):
            return _selection(self._by_price(pool), ())
        priced = self._by_price(pool)
        is_sure = self.is_answer or priced != pool or any(map(self._is_named_by_id, described))
        if len(priced) == 1 and is_sure and (described or excluded or priced != pool):
            return _selection(priced, ())
        narrows = len(priced) < sum(row.is_listed for row in self.choice.rows) and (described or priced != pool)
        return _selection((), priced) if narrows or excluded else None

    def amended(self, *, relative: bool) -> Selection | None:
        """Returns the choice as the message leaves it, or None if the message is not about it."""
        rows, current, words = self.choice.rows, self.choice.chosen, self.words
        excluded = self.excluded(rows)
        open_rows = [row for row in rows if row not in excluded and not (words.means_other and row in current)]
        groups = self._named(open_rows)
        if not groups and words.means_only and (by_id := [row for row in current if self._is_named_by_id(row)]):
            return _selection(by_id, ())
        if not groups and relative:
            alike = [row for row in open_rows if row.label in {each.label for each in current}]
            pool = alike if len(alike) > (not words.means_other) else [row for row in open_rows if row.is_listed]
            groups = [pool] if words.means_other or self._by_price(pool) != pool else []
        kept = [row for row in current if row not in excluded]
        if not groups or not groups[0]:
            return (_selection(kept, ()) or _selection((), open_rows)) if kept != current else None
        if not self.choice.several:
            groups = [[row for group in groups for row in group]]
        found = self._resolve(groups, prefer=() if words.means_also else kept) or Selection()
        is_restated = found.is_complete and set(found.chosen) <= set(_keys(kept)) and not words.means_only
        if self.choice.several and (is_restated or (words.means_also and not words.means_only)):
            candidates = tuple(key for key in found.candidates if key not in _keys(kept))
            is_plain = len(candidates) == 1
            return Selection(
                chosen=_keys(kept, (*found.chosen, *candidates * is_plain)), candidates=candidates * (not is_plain)
            )
        return found

    def excluded(self, rows: Sequence[Row]) -> list[Row]:
        """Returns the rows that the message rules out, unless that would be all of them."""
        if not self.words.unwanted:
            return []
        opposite = _Matcher(self.choice, RowWords(self.words.unwanted, ""), self.fold, self.is_answer)
        named = [row for group in opposite._named(rows) for row in opposite._by_price(opposite._narrowed(group))]
        found = named or (opposite._described(rows) if self.is_answer else [])
        wanted = {row for group in self._named(rows) for row in group}
        return [] if len(found) == len(rows) or (wanted and wanted <= set(found)) else found

    def _named(self, rows: Sequence[Row]) -> list[list[Row]]:
        """Returns, for each thing that the message names, the rows whose labels fit it."""
        said, listed = self.said, [row for row in self.choice.rows if row.is_listed]
        labels = {row: terms_of_row(self.fold(row.label)) for row in self.choice.rows}
        differ = len({row.label for row in listed}) > 1
        shared = frozenset.intersection(*(labels[row] for row in listed)) if differ else frozenset()
        matches = {row: (said & labels[row]) - shared for row in rows}
        plain = {row: terms for row, terms in matches.items() if terms and not self._only_modifies(row, terms)}
        return _best_groups(plain or (matches if self.is_answer else {}))

    def _only_modifies(self, row: Row, terms: frozenset[str]) -> bool:
        """Checks whether the one matching word is part of another name, as "water" is in "water resistant"."""
        ends = {term_of(tokens[-1]) for part in self.fold(row.label).split(",") if (tokens := tokens_of(part))}
        if len(terms) > 1 or terms & ends or not self.choice.several:
            return False
        following = [after for word, after in pairwise([*tokens_of(self.words.wanted), ""]) if term_of(word) in terms]
        return bool(following) and min(terms).isalpha() and all(map(is_content, following))

    def _described(self, rows: Sequence[Row]) -> list[Row]:
        """Returns the rows that fit the message best by their labels and details, or none if all fit alike."""
        said = self.said
        found = {row for group in _best_groups({row: said & self.terms(row) for row in rows}) for row in group}
        is_telling = len(found) < len(rows) or any(map(self._is_named_by_id, rows))
        return [row for row in rows if row in found] if is_telling else []

    def _is_named_by_id(self, row: Row) -> bool:
        return any(term.isdigit() and len(term) >= 4 for term in self.said & self.terms(row))

    def _narrowed(self, group: Sequence[Row]) -> list[Row]:
        rows = self._described(group) or list(group)
        return [row for row in rows if row.is_listed] or rows

    def _by_price(self, rows: Sequence[Row]) -> list[Row]:
        prices = [row.price * self.words.price_order for row in rows if row.price is not None]
        if not self.words.price_order or len(prices) < len(rows):
            return list(rows)
        return [row for row, price in zip(rows, prices, strict=True) if price == min(prices)]

    def _resolve(self, groups: Sequence[Sequence[Row]], prefer: Sequence[Row] = ()) -> Selection | None:
        """Chooses the row of each group that only one fits. The rows of the other groups become candidates."""
        chosen: list[Row] = []
        candidates: list[Row] = []
        for group in groups:
            rows = self._by_price(self._narrowed(group))
            takes_all = self.choice.several and self.words.means_all(len(rows))
            if not takes_all:
                rows = [row for row in rows if row in prefer] or rows
            (chosen if takes_all or len(rows) == 1 or set(rows) <= set(prefer) else candidates).extend(rows)
        return _selection(chosen, candidates)
