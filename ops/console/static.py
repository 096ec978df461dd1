"""Style sheets, the script and the icon."""

from pathlib import Path

from aiohttp import web

import adapters.webchat

_OWN = Path(__file__).parent / "assets"
_ICON = Path(adapters.webchat.__file__).parent / "assets" / "icon.svg"


class Assets:
    def __init__(self) -> None:
        self._files = {file.name: file for file in (*sorted(_OWN.iterdir()), _ICON)}

    @property
    def stylesheets(self) -> list[str]:
        return [name for name in self._files if name.endswith(".css")]

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if file := self._files.get(request.match_info["name"]):
            return web.FileResponse(file, headers={"Cache-Control": "no-cache"})
        raise web.HTTPNotFound
