"""Takes out of a web page what its visitors never read: hidden text, struck-out text and comments."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import tinycss2
from bs4 import BeautifulSoup
from bs4.element import Comment, Tag
from soupsieve import SelectorSyntaxError

from knowledge.formats.reading import Reading

_HIDING_CLASSES = {"hidden", "hide", "d-none", "is-hidden", "invisible"}
_SHOWN_ON_WIDE_SCREENS = re.compile(r"\bd-(?:sm|md|lg|x+l)-(?!none)|\b(?:sm|md|lg|xl):(?:block|flex|grid|inline|table)")
_OPENERS = ("aria-controls", "data-target", "data-bs-target", "href")
_OPENER_CLASS = re.compile("accordion|collapsible|toggle|question", re.IGNORECASE)
_PANEL_CLASS = re.compile(r"answer|accordion.*(?:body|content|panel)|collapse|tab.?pane", re.IGNORECASE)


def remove_unseen(page: BeautifulSoup, reading: Reading) -> None:
    """A folded answer is hidden too, but stays, because a click shows it."""
    for comment in page.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()
        reading.count("comments")
    styles = _sheet_styles(page)
    opened = {name.lstrip("#") for key in _OPENERS for tag in page.select(f"[{key}]") for name in str(tag[key]).split()}
    for tag in (page.body or page).find_all(True):
        inline = _declared(str(tag["style"])) if tag.has_attr("style") else {}
        style = styles.get(id(tag), {}) | inline
        classes = " ".join(tag.get_attribute_list("class"))
        decoration = f"{style.get('text-decoration')} {style.get('text-decoration-line')} {classes}"
        is_marked = _hides(inline) or tag.get("hidden") not in (None, "until-found")
        by_class = _HIDING_CLASSES & set(classes.split()) and not _SHOWN_ON_WIDE_SCREENS.search(classes)
        if tag.name in ("del", "s", "strike") or "line-through" in decoration:
            _empty(tag, "struck", reading)
        elif is_marked or by_class or _hides(style):
            is_panel = not is_marked and _PANEL_CLASS.search(classes)
            if not (is_panel or tag.get("id") in opened or _follows_an_opener(tag)):
                _empty(tag, "hidden_text", reading)


def _empty(tag: Tag, why: str, reading: Reading) -> None:
    """A table's cell or row stays, so that the others keep their places."""
    reading.count(why, bool(tag.get_text(strip=True)))
    if tag.name in ("td", "th", "tr"):
        tag.clear()
    else:
        tag.extract()


def _hides(style: dict[str, str]) -> bool:
    hiding = {"display": "none", "visibility": "hidden", "mso-hide": "all"}
    return any(style.get(name) == value for name, value in hiding.items())


def _follows_an_opener(tag: Tag) -> bool:
    if tag.get("role") in ("tabpanel", "region"):
        return True
    before = tag.find_previous_sibling(True)
    if before is None or tag.name in ("td", "th", "tr"):
        return False
    return (
        before.name == "dt"
        or any(before.has_attr(name) for name in ("aria-expanded", "onclick"))
        or before.select_one("[aria-expanded]") is not None
        or bool(_OPENER_CLASS.search(" ".join(before.get_attribute_list("class"))) and _is_one_line(before))
    )


def _is_one_line(tag: Tag) -> bool:
    return len(tag.find_all(["p", "div"])) < 2 and len(tag.get_text(strip=True)) < 200


def _sheet_styles(page: BeautifulSoup) -> dict[int, dict[str, str]]:
    """Returns what the page's own style sheets set, by each element's `id()`. A later rule wins."""
    styles: dict[int, dict[str, str]] = {}
    for selector, declared in _rules(page):
        with suppress(SelectorSyntaxError, NotImplementedError):  # as for ::before, which selects no text of the page
            for tag in page.select(selector):
                styles[id(tag)] = styles.get(id(tag), {}) | declared
    return styles


def _rules(page: BeautifulSoup) -> Iterator[tuple[str, dict[str, str]]]:
    """Yields the rules that hide or strike. Those for print or for some widths only are passed over."""
    for sheet in page.select("style:not([media=print])"):
        for rule in tinycss2.parse_stylesheet(sheet.get_text(), skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                declared = _declared(rule.content)
                if _hides(declared) or any("line-through" in value for value in declared.values()):
                    yield tinycss2.serialize(rule.prelude), declared


def _declared(css: Any) -> dict[str, str]:
    return {
        each.lower_name: tinycss2.serialize(each.value).strip().lower()
        for each in tinycss2.parse_blocks_contents(css)
        if each.type == "declaration"
    }
