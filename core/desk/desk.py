"""One immutable snapshot of a desk. A turn sees exactly one, so two versions can be live at once."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from core.answers.knowledge import Knowledge
from core.desk.settings import Settings
from core.dialogue.cues import Cues
from core.encoding import Encoder
from core.errors import Mistake
from core.files.text_file import files_in
from core.files.yaml_file import YamlFile
from core.flows.flow import Flow
from core.flows.loading import read_flows
from core.models.instructions import Instructions
from core.replies.wording import Wording
from core.routing.catalogue import read_intents
from core.routing.classifier.classifier import Classifier
from core.routing.intents import Intent
from core.routing.router import Router
from core.text.folding import Folder
from core.tools.catalogue import read_tools
from core.tools.erasing import ERASE_MY_DATA
from core.tools.tool import Tool
from core.values.value import Value

_BEHAVIOUR = ("intents", "flows", "tools", "prompts", "wording")


@dataclass(frozen=True)
class DeskFiles:
    """What the desk's files say. Quick to read: nothing is trained or indexed yet."""

    folder: Path
    version: str
    settings: Settings
    fold: Folder
    cues: Cues
    wording: Wording
    instructions: Instructions
    intents: Mapping[str, Intent]
    tools: Mapping[str, Tool]
    identity_tools: Mapping[str, Tool]
    flows: Mapping[str, Flow]
    values: Mapping[str, Value]


@dataclass(frozen=True)
class Desk(DeskFiles):
    router: Router
    knowledge: Knowledge
    encoder: Encoder | None = None
    choosers: Mapping[str, Classifier] = field(default_factory=dict)
    """For each choice with examples, the classifier of its options."""


def read_desk(folder: Path) -> DeskFiles:
    if not folder.is_dir():
        raise Mistake("There is no such folder", fix="Make a desk with `frontdesk init`.", file=folder)
    settings_file = folder / "desk.yaml"
    settings = YamlFile(settings_file).read(Settings) if settings_file.exists() else Settings()
    wording = Wording(folder / "wording", settings.name)
    instructions = Instructions(folder / "prompts")
    fold = Folder(settings.synonyms)
    tools = read_tools(folder, settings.identity)
    offered = {**tools.offered, ERASE_MY_DATA.name: ERASE_MY_DATA}
    flows, values = read_flows(folder / "flows", offered, instructions.names(), settings.identity)
    return DeskFiles(
        folder=folder,
        version=_version(folder),
        settings=settings,
        fold=fold,
        cues=Cues(fold, settings.cues),
        wording=wording,
        instructions=instructions,
        tools=offered,
        flows=flows,
        values=values,
        identity_tools=tools.for_identity,
        intents=read_intents(folder / "intents", replies=wording.keys(), prompts=instructions.names(), flows=flows),
    )


def _version(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in (*folder.glob("desk.yaml"), *(path for name in _BEHAVIOUR for path in files_in(folder / name))):
        digest.update(path.relative_to(folder).as_posix().encode() + b"\0" + path.read_bytes() + b"\0")
    return digest.hexdigest()[:12]
