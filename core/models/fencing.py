"""Marks untrusted text in a prompt."""

import re

_TAG_OPENING = re.compile(r"[<＜﹤](?![\s=]{0,3}[0-9$¥￥])")  # The `<` in "weight < 5 kg" does not open a tag.


def fence(label: str, text: str) -> str:
    """Wraps untrusted text in `<label>` tags, and escapes it so that it can neither close nor imitate them."""
    return f"<{label}>\n{_TAG_OPENING.sub('‹', text)}\n</{label}>"
