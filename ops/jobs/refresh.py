from knowledge.sources import summary
from ops.jobs.job import Workshop


async def refresh_knowledge(workshop: Workshop) -> str:
    """Syncs the knowledge base. A source that fails raises its own alert, and does not fail the job."""
    return summary(await workshop.sync_knowledge())
