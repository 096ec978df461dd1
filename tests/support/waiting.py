import asyncio
from inspect import isawaitable


async def until(check, seconds=30):
    """Gives the first true result of `check`, which may be async."""
    async with asyncio.timeout(seconds):
        while True:
            found = check()
            if found := await found if isawaitable(found) else found:
                return found
            await asyncio.sleep(0.01)
