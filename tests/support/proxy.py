"""A loopback proxy that speaks SOCKS5 and HTTP on one port. Every host name leads to this machine."""

import asyncio
import base64
import os
import re
from contextlib import asynccontextmanager, suppress

LOGIN = "ann:s3cret"


class Proxy:
    def __init__(self):
        self.hosts = []
        self.refuses = False
        self.tasks = set()

    async def serve(self, reader, writer):
        self.tasks.add(asyncio.current_task())
        with suppress(OSError, EOFError, asyncio.CancelledError):
            first = await reader.readexactly(1)
            host, port, ahead = await (self._socks if first == b"\x05" else self._http)(first, reader, writer)
            self.hosts.append(host)
            answers, requests = await asyncio.open_connection("127.0.0.1", port)
            requests.write(ahead)
            await asyncio.gather(_pipe(reader, requests), _pipe(answers, writer))
        writer.close()

    def _admit(self, has_login):
        if self.refuses or not has_login:
            raise ConnectionRefusedError

    async def _socks(self, _, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await counted()
        writer.write(b"\x05\x02")
        await reader.readexactly(1)
        self._admit(b":".join([await counted(), await counted()]) == LOGIN.encode())
        writer.write(b"\x01\x00")
        assert (await reader.readexactly(4))[3] == 3, "the proxy must be left to resolve the name"
        host, port = await counted(), await reader.readexactly(2)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        return host.decode(), int.from_bytes(port), b""

    async def _http(self, first, reader, writer):
        head = first + await reader.readuntil(b"\r\n\r\n")
        self._admit(base64.b64encode(LOGIN.encode()) in head)
        method, host, port = re.match(rb"(\w+) (?:http://)?([\w.-]+):(\d+)", head).groups()
        if method == b"CONNECT":
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return host.decode(), int(port), b"" if method == b"CONNECT" else head


async def _pipe(reader, writer):
    try:
        while chunk := await reader.read(65536):
            writer.write(chunk)
    finally:
        writer.close()


@asynccontextmanager
async def proxy_server(monkeypatch):
    """Gives the proxy, in an environment that names no other and is put back afterwards."""
    plain = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    monkeypatch.setattr(os, "environ", plain)
    proxy = Proxy()
    async with await asyncio.start_server(proxy.serve, "127.0.0.1", 0) as server:
        proxy.address = f"{LOGIN}@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield proxy
        for task in proxy.tasks:
            task.cancel()
        await asyncio.gather(*proxy.tasks)
