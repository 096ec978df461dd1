from core.models.asking import Asker
from core.routing.routing import Routing


class Router:
    async def route(self, text: str, asker: Asker | None = None) -> Routing:
        """Routes a text as the customer wrote it. Without `asker`, the model tier is left out."""
        return Routing(intent=None, confidence=0, tier="rule")
