import re

_TAG_OPENING = re.compile(r"[<＜﹤](?![\s=]{0,3}[0-9$¥￥])")  # "weight < 5 kg" opens nothing


def fence(label: str, text: str) -> str:
    """Untrusted text between `<label>` tags, which it can neither close nor imitate."""
    return f"<{label}>\n{_TAG_OPENING.sub('‹', text)}\n</{label}>"
