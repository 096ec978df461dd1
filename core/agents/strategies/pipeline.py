"""The pipeline strategy. Agents run in order, each sees what earlier ones found, and the last one answers."""

from core.agents.findings import Declined, Finding
from core.agents.work import Consult, Work


async def run_in_order(work: Work, consult: Consult) -> Finding:
    finding: Finding = Declined("no_information")
    for name in work.agent.agents:
        stage = work.branch(name, agent=work.turn.desk.agents[name])
        finding = await consult(stage)
        work.absorb(stage)
        if isinstance(finding, Declined) or not finding.answers:
            break
        work.note(f"the stage {name} found", " ".join(answer.text for answer in finding.answers))
    return finding
