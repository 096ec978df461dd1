"""Detects which of the three languages a text is in, and picks a text's version for a language."""

import re
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from core.text.scripts import HAN, change_script, to_simplified, to_traditional

_HAN = re.compile(f"[{HAN}]")
_KANA = re.compile("[\u3041-\u306d\u306f-\u3096\u30a1-\u30fa]")  # This leaves out の, which Taiwanese writers borrow.
_WORD = re.compile(r"\b[a-z]{2,}\b|\bi\b", re.ASCII)
_LINK = re.compile(r"https?://[!-~]+|[\w.+-]+@[\w.-]+", re.ASCII)
_IN_BOTH_SCRIPTS = frozenset(
    "台后里面干只准才范系制志注表周余云松谷冲斗征划布占托游采床群峰秘吃于郁岩咸凶伙栗污痴灶粽霉唇丑尸杰涂岳"
)
_CANTONESE = frozenset("嘅咗唔冇哋嘢啲喺咁乜嚟畀噉嗰咩佢")
_CHINESE_GRAMMAR = re.compile("[的了吗嗎呢吧啊呀我你您是不没沒有要想请請帮幫怎么麼能可在咗唔嘅]")
_CHINESE_SENTENCE = re.compile("[了吗嗎呢吧啊呀我你您是不没沒请請帮幫怎么麼咗唔嘅哪几幾啥]|多[少久]|[点點][样樣解算]")
"""The grammar that a name or an address is unlikely to contain, unlike the 有 of 有限公司."""
_ENGLISH_GRAMMAR = re.compile(
    r"\b(?:i|my|me|you|your|it|its|is|are|was|am|do|does|did|can|will|the|to|of|for|and|in|not|no|this|that|what"
    r"|whats|where|wheres|when|how|why|which|please|want|need|have|has)\b",
    re.ASCII,
)

Language = Literal["zh-Hans", "zh-Hant", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@lru_cache(maxsize=8192)
def _script_of(character: str) -> int:
    """Returns 1 if only Traditional writers use the character, -1 if only Simplified writers do, and otherwise 0."""
    if character in _CANTONESE or to_simplified(character) != character:
        return 1
    return -(character not in _IN_BOTH_SCRIPTS and to_traditional(character) != character)


def detect_language(text: str, *, so_far: Language | None = None, chinese: Language = "zh-Hans") -> Language | None:
    """Returns the language to answer `text` in.

    A text with no clear language ("1357", "ok", a product's name) keeps `so_far`. Chinese that reads the same in both
    scripts keeps the script of `so_far`, or else gets `chinese`.
    """
    text = _LINK.sub(" ", text).lower()
    if _KANA.search(text):
        return "en"  # The text is Japanese, so its kanji don't show that the customer reads Chinese.
    han, words = _HAN.findall(text), _WORD.findall(text)
    english = len(_ENGLISH_GRAMMAR.findall(text))
    if not han:
        shows_english = (english >= 1 and len(words) >= 2) or len(words) >= 5
        return "en" if shows_english or (words and so_far is None) else so_far
    if english >= 2 + 2 * len(_CHINESE_GRAMMAR.findall(text)) or _is_english_around_a_name(text):
        return "en"  # This is an English sentence that contains a Chinese name or address.
    if lean := sum(map(_script_of, han)):
        return "zh-Hant" if lean > 0 else "zh-Hans"
    return so_far if so_far and so_far != "en" else chinese


def _is_english_around_a_name(text: str) -> bool:
    """Checks whether English grammar leads up to the only run of Chinese, whatever characters that name holds."""
    first, *others = re.finditer(f"[{HAN}][{HAN}0-9()（）]*", text)
    before = text[: first.start()].rstrip(' "“「:：')
    leads_up = _ENGLISH_GRAMMAR.search(before) and len(_WORD.findall(before)) >= 2 and before[-1].isalpha()
    return bool(leads_up) and not others and not _CHINESE_SENTENCE.search(first[0])


def from_locale(locale: str) -> Language | None:
    """Returns the language for an app or browser setting such as `zh-HK`."""
    parts = locale.lower().replace("_", "-").split("-")
    if parts[0] != "zh":
        return "en" if parts[0] else None
    return "zh-Hant" if "hans" not in parts and {"hant", "tw", "hk", "mo"} & set(parts) else "zh-Hans"


def _for_every_language(value: object) -> object:
    return dict.fromkeys(LANGUAGES, value) if isinstance(value, str) else value


Localized = Annotated[dict[Language, str], BeforeValidator(_for_every_language), Field(min_length=1)]
"""A text per language, or one for all."""


def pick_language(texts: Localized, language: Language) -> str:
    """Returns the text in `language`, or else the other Chinese script converted, or else the first text."""
    if language in texts:
        return texts[language]
    if language != "en" and (chinese := texts.get("zh-Hans") or texts.get("zh-Hant")):
        return change_script(chinese, traditional=language == "zh-Hant")
    return next(iter(texts.values()))
