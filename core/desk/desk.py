"""One immutable snapshot of a desk. A turn sees exactly one, so two versions can be live at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from core.base.encoder import Encoder
from core.base.errors import ConfigError
from core.desk.agents import Agent, team_of
from core.desk.contents import read_contents, version_of
from core.desk.flows.agent_loader import AgentRegistry
from core.desk.flows.flow import Flow
from core.desk.flows.loader import read_flows
from core.desk.knowledge import Knowledge
from core.desk.settings import Settings
from core.desk.tools.loader import customer_proof_values, read_tools
from core.desk.tools.tool import ERASE_MY_DATA, Tool
from core.desk.values import Value
from core.desk.wording import Wording
from core.files.yaml_file import YamlFile
from core.llm.instructions import Instructions
from core.routing.classifier.classifier import Classifier
from core.routing.intents import Example, Intent
from core.routing.loader import read_intents
from core.routing.router import Router
from core.text.cues import Cues
from core.text.folding import TextFolder

_NO_INTENT = Intent()


@dataclass(frozen=True)
class DeskFiles:
    """The parsed files of a desk. They are quick to read, because nothing is trained or indexed yet."""

    folder: Path
    source: Path
    """Where this version's files were read: the desk's folder, or a copy of a stored version."""
    version: str
    settings: Settings
    fold: TextFolder
    cues: Cues
    wording: Wording
    instructions: Instructions
    intents: Mapping[str, Intent]
    examples: Sequence[Example]
    tools: Mapping[str, Tool]
    identity_tools: Mapping[str, Tool]
    flows: Mapping[str, Flow]
    values: Mapping[str, Value]
    agents: Mapping[str, Agent]

    @property
    def scopes(self) -> dict[str, tuple[str, ...]]:
        """The scope of each intent and agent that has one, under a name such as "intent shipping_fee"."""
        intents = {f"intent {name}": intent.scope for name, intent in self.intents.items() if intent.scope}
        return intents | {f"agent {name}": agent.scope for name, agent in self.agents.items() if agent.scope}

    @property
    def proofs(self) -> set[str]:
        """The names of the values that prove a record or a customer."""
        return {self.settings.identity.proof, *customer_proof_values(self.settings.identity, self.identity_tools)}

    @property
    def secrets(self) -> set[str]:
        """The names of the values that no model may see or supply."""
        return {*self.proofs, *(name for tool in self.tools.values() for name in tool.secret)}

    @property
    def choices_with_examples(self) -> set[str]:
        return {name for name, value in self.values.items() if any(each.examples for each in value.options.values())}

    @property
    def look_up_tools(self) -> list[str]:
        """The read tools whose results a model may answer from: the public ones, and the last-resort agent's."""
        agent = self.settings.agents.last_resort
        listed = {name for member in team_of(agent, self.agents) for name in member.tools} if agent else set()
        readers = [tool for tool in self.tools.values() if not (tool.changes or tool.secret)]
        return [tool.name for tool in readers if tool.public or tool.name in listed]

    def intent(self, name: str | None) -> Intent:
        """Returns the named intent. A text with no intent is treated as a question for the documents."""
        return self.intents.get(name or "") or _NO_INTENT


@dataclass(frozen=True)
class Desk(DeskFiles):
    router: Router
    knowledge: Knowledge
    encoder: Encoder | None = None
    choosers: Mapping[str, Classifier] = field(default_factory=dict)
    """For each choice with examples, the classifier of its options."""
    classifiers: Mapping[str, Classifier] = field(default_factory=dict)
    """The built-in classifiers, by the name of their file in `core/desk/examples`."""


def read_desk(folder: Path, source: Path | None = None) -> DeskFiles:
    if not folder.is_dir():
        raise ConfigError("There is no such folder", fix="Make a desk with `frontdesk init`.", file=folder)
    source = source or folder
    version = version_of(read_contents(source))
    settings_file = source / "desk.yaml"
    settings = YamlFile(settings_file).read(Settings) if settings_file.exists() else Settings()
    wording = Wording(source / "wording", settings.name)
    instructions = Instructions(source / "prompts")
    fold = TextFolder(settings.synonyms)
    tools = read_tools(source, settings.identity, settings.mcp_servers)
    offered = {**tools.offered, ERASE_MY_DATA.name: ERASE_MY_DATA}
    roster = AgentRegistry(source, settings.agents, offered, instructions.names())
    proofs = customer_proof_values(settings.identity, tools.for_identity)
    flows, values = read_flows(source / "flows", offered, instructions.names(), settings.identity, roster, proofs)
    intents, examples = read_intents(
        source / "intents", replies=wording.keys(), prompts=instructions.names(), flows=flows
    )
    return DeskFiles(
        folder=folder,
        source=source,
        version=version,
        settings=settings,
        fold=fold,
        cues=Cues(fold, settings.cues),
        wording=wording,
        instructions=instructions,
        tools=offered,
        flows=flows,
        values=values,
        agents=roster.agents,
        identity_tools=tools.for_identity,
        intents=intents,
        examples=examples,
    )
