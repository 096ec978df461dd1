"""What the built-in cue files know of questions in general. They hold nothing of any one business."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from core.base.schema import Frozen
from core.files.text_file import files_in
from core.files.yaml_file import YamlFile
from core.text.folding import TextFolder, any_of

_BUILT_IN = Path(__file__).parent / "cue_words"

_Words = Annotated[tuple[str, ...], BeforeValidator(lambda words: words.split() if isinstance(words, str) else words)]


class _Kind(Frozen):
    asked: str
    given: str


class _Group(Frozen):
    sort: str
    catch_all: bool = False
    names: _Words
    members: _Words


class _CueFile(Frozen):
    kinds: dict[str, _Kind]
    groups: dict[str, _Group]
    alike: tuple[_Words, ...]
    common: _Words
    light: str = ""
    goods: _Words
    follow_up: str
    personal: str
    continuing: str
    excluding: str


class Mention(Frozen):
    """A place or the like, as a text names it."""

    word: str
    group: str
    sort: str
    catch_all: bool
    whole: bool
    """The word names the group itself, not one of its members."""


class QuestionCues:
    """The files of all languages together, as customers mix them. Every method takes folded text."""

    def __init__(self, fold: TextFolder) -> None:
        files = [YamlFile(path).read(_CueFile) for path in files_in(_BUILT_IN)]
        kinds = {name: [file.kinds[name] for file in files] for name in files[0].kinds}
        self._asked = {name: _either(kind.asked for kind in each) for name, each in kinds.items()}
        self._given = {name: _either(kind.given for kind in each) for name, each in kinds.items()}
        self._mentions = {
            fold(word): Mention(
                word=fold(word), group=name, sort=group.sort, catch_all=group.catch_all, whole=word in group.names
            )
            for file in files
            for name, group in file.groups.items()
            for word in (*group.members, *group.names)
        }
        self._names = [{name: group.names[0] for name, group in file.groups.items()} for file in files]
        self.mentioned = re.compile(any_of(self._mentions))
        self.alike = [fold(" ".join(words)) for file in files for words in file.alike]
        self.common = fold(" ".join(word for file in files for word in file.common))
        self.light = "".join(file.light for file in files)
        self.goods = fold(" ".join(word for file in files for word in file.goods))
        self.personal = _either(file.personal for file in files)
        self.follow_up = _either(file.follow_up for file in files)
        self.continuing = _either(file.continuing for file in files)
        self.excluding = _either(file.excluding for file in files)

    def asked(self, folded: str) -> frozenset[str]:
        return _matching(self._asked, folded)

    def given(self, folded: str) -> frozenset[str]:
        return _matching(self._given, folded)

    def mentions(self, folded: str) -> frozenset[Mention]:
        return frozenset(self._mentions[word] for word in self.mentioned.findall(folded))

    def group_name(self, mention: Mention) -> str:
        """The name of its group, in its own language."""
        names = [names[mention.group] for names in self._names]
        return next(name for name in names if name.isascii() == mention.word.isascii())


def _either(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.ASCII)


def _matching(patterns: Mapping[str, re.Pattern[str]], folded: str) -> frozenset[str]:
    return frozenset(name for name, pattern in patterns.items() if pattern.search(folded))
