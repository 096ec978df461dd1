"""Slack's markup, back to what the customer typed."""

import re

_WRAPPED = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_OPENS_WITH_MENTION = re.compile(r"\W{0,4}(?:\w{1,8}\W{1,3})?<(?:@|!(?:here|channel|everyone|subteam))")


def without_mention(text: str, user_id: str) -> tuple[str, bool]:
    """Returns the text without mentions of this user, and whether there were any."""
    rest, mentions = re.subn(rf"<@{re.escape(user_id)}(?:\|[^<>]*)?>[,:，：]? ?", "", text)
    return rest, mentions > 0


def addresses_someone(text: str) -> bool:
    """Returns whether the text starts with a mention, possibly after a word such as "hi" or "cc"."""
    return _OPENS_WITH_MENTION.match(text) is not None


def as_typed(text: str) -> str:
    unwrapped = _WRAPPED.sub(_unwrapped, text)
    return unwrapped.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def _unwrapped(found: re.Match[str]) -> str:
    target, label = found[1], found[2] or ""
    if target.startswith(("@", "#")):
        return target[0] + (label or target[1:])
    if target.startswith("!"):
        return label or "@" + target[1:]
    if target.startswith(("mailto:", "tel:")):
        return label or target.partition(":")[2]
    if label and label not in target:
        return f"{label} ({target})"
    return label or target
