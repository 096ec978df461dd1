"""A small bakery desk to route on."""

from bots.wiring.routing import build_router
from core.desk.desk import read_desk

BAKERY = """
hours:
  description: When the bakery is open.
  examples: [when do you open, what time do you close, are you open on sunday, opening hours, 几点开门, 營業到幾點]
cake:
  description: Ordering a cake.
  examples: [i want a birthday cake, can i book a cake, do you make wedding cakes, 我想订蛋糕, 可以訂生日蛋糕嗎]
allergy:
  examples: [does the bread contain nuts, is it gluten free, i am allergic to milk, 面包里有坚果吗, 我對牛奶過敏]
"""


def write_desk(folder, intents=BAKERY, **files):
    """Other files are named with `__` for `/` and `_` before the suffix, as in `intents__more_csv`."""
    for name, content in {"intents__bakery_yaml": intents, **files}.items():
        file = folder / ".".join(name.replace("__", "/").rsplit("_", 1))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content, encoding="utf-8")
    return folder


async def router_for(folder, intents=BAKERY, encoder=None, **files):
    return await build_router(read_desk(write_desk(folder, intents, **files)), encoder)
