"""Chooses the language of a reply."""

from core.desk.settings import Settings
from core.messages import Inbound
from core.text.language import Language, detect, from_locale


def reply_language(message: Inbound, so_far: Language | None, settings: Settings) -> Language:
    """Returns the customer's language, or the nearest one that the desk supports."""
    hints = [from_locale(message.locale), *settings.languages]
    chinese: Language = next((hint for hint in hints if hint and hint != "en"), "zh-Hans")
    text = "" if message.command else message.text[: settings.limits.message_characters]
    wanted = detect(text, so_far=so_far, chinese=chinese) or hints[0] or settings.languages[0]
    if wanted in settings.languages:
        return wanted
    return next((spoken for spoken in settings.languages if spoken[:2] == wanted[:2]), settings.languages[0])
