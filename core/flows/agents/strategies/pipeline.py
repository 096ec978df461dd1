"""The pipeline strategy. Agents run in order, each sees what earlier ones found, and the last one answers."""

from core.flows.agents.run import AgentResult, AgentRun, GaveUp, RunAgent


async def run_pipeline(work: AgentRun, consult: RunAgent) -> AgentResult:
    finding: AgentResult = GaveUp("no_information")
    for name in work.agent.agents:
        stage = work.branch(name, agent=work.turn.desk.agents[name])
        finding = await consult(stage)
        work.absorb(stage)
        if isinstance(finding, GaveUp) or not finding.answers:
            break
        work.note(f"the stage {name} found", " ".join(answer.text for answer in finding.answers))
    return finding
