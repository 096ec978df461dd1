import asyncio

from ops.gaps.collecting import Collector
from ops.gaps.gap import ranked
from ops.gaps.grouping import group
from ops.gaps.questions import Reader
from ops.jobs.job import Workshop


async def find_gaps(workshop: Workshop) -> str:
    """Collects and groups new questions. If the encoder fails, the run fails and the next run groups them."""
    store, desk = workshop.store, workshop.desk()
    reader = await asyncio.to_thread(Reader, desk)
    is_up_to_date = await Collector(store, reader, workshop.services.clock()).collect()
    new = await group(store.gaps, desk.fold, await asyncio.to_thread(workshop.encoder_of, desk))
    gaps = await ranked(store.gaps)
    report = f"New questions: {new}. Open gaps: {len(gaps)}, with a draft: {sum(gap.has_draft for gap in gaps)}."
    return report if is_up_to_date and not await store.gaps.ungrouped(1) else f"{report} More is left for the next run."
