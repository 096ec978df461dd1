"""What a column's header says about it. The lead can override all of this in `columns.yaml`."""

import re
from functools import lru_cache

from core.text.folding import plain
from core.text.scripts import to_simplified
from knowledge.columns import ColumnRole

_LONGEST = 60


def _words(pattern: str) -> re.Pattern[str]:
    """Compiles alternatives whose English words match whole, even right beside Chinese."""
    return re.compile(f"(?:(?<![a-z])|(?![a-z]))(?:{pattern})(?:(?![a-z])|(?<![a-z]))")


_LANGUAGES = {
    "zh-Hant": _words("traditional(?: chinese)?|(?:zh )?(?:hant|tw|hk)|tc|[繁正]体(?:中文)?|繁中?"),
    "zh": _words("(?:simplified )?chinese|simplified|zh(?: hans| cn)?|cn|sc|简体(?:中文)?|简中?|中文|中$"),
    "en": _words("english|eng?(?: us| gb)?|英文|英语|英$"),
}
_QUESTION = _words("questions?|faqs?|query|[ie]nquiry|问题|提问|问句|问法|题目|疑问|标准问|常见问|^(?:q|问|q 问|问 q)$")
_ANSWER = _words("answers?|repl(?:y|ies)|responses?|答案|回答|回[复覆]|答[复覆]|解答|话术|^(?:a|答|a 答|答 a)$")
_CATEGORY = _words("categor(?:y|ies)|topic|section|分类|类别|主题|(?:question |问题)(?:type|类型)")
_ABOUT_THE_ENTRY = _words(
    "id|no|number|type|date|time|by|count|status|rate|similar|related|编号|序号|类型|时间|日期|人$|次数|状态|率|相似|相关"
)
"""In "Answer date" or 问题编号, the column holds neither the answer nor the question."""
_TITLE = _words("title|subject|problem|issue|标题")
_TEXT = _words("text|content|body|solution|内容|解决(?:方案|方法|办法)")
_NUMBERING = _words("|id|no|编号|序号|序|项次")

_FOR_STAFF = _words(
    "internal(?! (?:storage|memory|dimensions?|size|diameter|width|height|depth|length|volume|capacity))"
    "|内部(?!尺寸|存储|储存|容量|容积|材质|空间|结构)|(?:staff|agents?|employees?|office use) only|for (?:staff|agents)"
    "|^private$|confidential|not for customers|(?:do not|don t) (?:share|show|publish|tell|quote)"
    "|对内|机密|保密|勿外传|不对外|不公开|仅[供限](?:员工|客服)|(?:员工|客服)(?:专用|参考)"
)
_NOTE = "notes?|remarks?|comments?|memos?|备[注註]|附[注註]|批[注註]|[注註]记|备忘"
_ANY_NOTE = _words(_NOTE)
_PUBLIC_NOTE = _words(
    "tasting|flavou?r|scent|fragrance|top|middle|heart|base|release|public|for customers|galaxy|redmi"
)
_COST = (
    "(?:(?:our|unit|net|landed|purchase|supplier|buying) )?costs?(?: price| per unit| to us)?|cogs"
    "|(?:purchase|supplier|buying|floor) price|(?:gross |profit )?margin|(?:gross |net )?profit|mark ?up"
    "|(?:单位|采购|进货)?成本(?:单?价)?|(?:进货?|采购|供货|底)单?价|毛利[率润]?|利润率?"
)
_OUR_COST = re.compile(_COST)
_ANY_COST = _words("costs?|成本|毛利|利润|进货?价|采购价")
_CUSTOMERS_COST = _words("shipping|delivery|postage|repair|replacement|installation|extra|customers?|you|your")
_PRIVATE_LABEL = re.compile(f"(?:(?:staff|agent|private|客服|员工) ?)?(?:{_NOTE})|{_COST}")
_PRICE = _words("prices?|rrp|msrp|价格?|售价|金额")
_NAME = _words("name|product|item|title|名称|品名|商品|产品|品项")
_COMMON = _words(
    "name|product|item|title|model|sku|code|service|plan|size|colou?r|type|region|destination|method|day|date"
    "|price|fee|rate|amount|value|quantity|qty|stock|hours|time|description|details?|link|url|download|warranty"
    "|名称|品名|商品|产品|品项|项目|型号|服务|方案|规格|尺寸|颜色|类型|地区|方式|日期"
    "|价格?|单价|售价|票价|费用?|运费|金额|数量|库存|时间|说明|描述|内容|详情|[链连][接结]|下载|保固|保修"
)
_AMOUNT = re.compile(r"(?:[A-Z]{0,3}[$¥￥€£]|[A-Z]{3} )?\s*[-+]?\d[\d,.:/ -]*(?:%|元|块|塊|円|[$€£]|[A-Z]{3})?")
_ASKS = re.compile(
    r"[?？]\W*$|[吗嗎呢]\W*$|怎[么麼样樣]|如何|[什甚][么麼]|是否|能否|可否|多[少久]|哪[里裡些个個]"
    r"|^(?:how|what|when|where|why|who|which|can|do|does|is|are|will) \w+ \w",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def _folded(header: str) -> str:
    """Returns a header's words in lower case and Simplified, without digits and punctuation."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain(header))
    return " ".join(re.findall(r"[^\W\d_]+", to_simplified(spaced).lower()))


def _bare(header: str) -> str:
    """Also leaves out the language, and a remark in brackets such as a unit."""
    words = _folded(re.sub(r"(?<=\S)\s*[(（\[【].*", "", header, flags=re.DOTALL))
    for pattern in _LANGUAGES.values():
        words = pattern.sub("", words)
    return " ".join(words.split())


def language_in(header: str) -> str | None:
    return next((language for language, pattern in _LANGUAGES.items() if pattern.search(_folded(header))), None)


def faq_role(header: str) -> ColumnRole | None:
    if len(header) > _LONGEST or header.endswith(("?", "？", ".", "。")):
        return None
    if _CATEGORY.search(words := _bare(header)):
        return "category"
    if _ABOUT_THE_ENTRY.search(words):
        return None
    return "answer" if _ANSWER.search(words) else "question" if _QUESTION.search(words) else None


def loose_faq_role(header: str) -> ColumnRole | None:
    """Reads headers such as "Title" and "Content", which a catalogue has too."""
    words = _bare(header)
    return "question" if _TITLE.fullmatch(words) else "answer" if _TEXT.fullmatch(words) else None


def is_for_staff(name: str) -> bool:
    return len(name) <= _LONGEST and bool(_FOR_STAFF.search(_folded(name)))


def is_private(header: str, *, beside_a_price: bool) -> bool:
    """A header such as "Monthly cost" is what the customer pays, unless the table has a price as well."""
    words = _folded(header)
    if _FOR_STAFF.search(words) or _OUR_COST.fullmatch(_bare(header)):
        return True
    if _ANY_COST.search(words) and not _CUSTOMERS_COST.search(words):
        return beside_a_price or not words.isascii()
    return bool(_ANY_NOTE.search(words) and not _PUBLIC_NOTE.search(words))


def is_private_label(label: str) -> bool:
    """This is stricter than `is_private`, because a row may well begin with a product such as "Sticky notes"."""
    if len(label) > _LONGEST:
        return False
    words = _bare(label)
    rest = _FOR_STAFF.sub("", words).strip()
    return bool(_PRIVATE_LABEL.fullmatch(rest) or (rest != words and rest in ("", "use", "use only", "only", "使用")))


def is_price(header: str) -> bool:
    return bool(_PRICE.search(_folded(header)))


def is_name(header: str) -> bool:
    return bool(_NAME.search(_folded(header)))


def is_numbering(header: str) -> bool:
    return bool(_NUMBERING.fullmatch(_folded(header)))


def is_common(header: str) -> bool:
    """Returns whether this is one of the words that usually head a column."""
    if len(header) > _LONGEST:
        return False
    words = _bare(header)
    return bool(_COMMON.fullmatch(words) or _CATEGORY.fullmatch(words)) or is_private_label(header)


def is_amount(text: str) -> bool:
    """Returns whether the text is only a number, a price, a date or a time."""
    return len(text) <= _LONGEST and bool(_AMOUNT.fullmatch(text))


def is_question(text: str) -> bool:
    return len(text) < 300 and bool(_ASKS.search(text))
