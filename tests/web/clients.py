"""What the page does, without a browser."""

import asyncio
import json

import aiohttp

from tests.server.clients import Remote


class Caller:
    """Keeps its cookie by hand, so that a test can see it, and keep it after it has been revoked."""

    def __init__(self, session, port, **headers):
        self.session, self.url, self.cookie = session, f"http://127.0.0.1:{port}", None
        self.headers = {"Origin": self.url} | {name.replace("_", "-"): value for name, value in headers.items()}

    def _headers(self, more=None):
        headers = {"Cookie": self.cookie} | self.headers | (more or {})
        return {name: value for name, value in headers.items() if value is not None}

    async def request(self, method, path, headers=None, **options):
        response = await self.session.request(method, self.url + path, headers=self._headers(headers), **options)
        response.words = await response.text()
        return response

    async def get(self, path, headers=None):
        return await self.request("GET", path, headers)

    async def post(self, path, **body):
        return await self.request("POST", path, json=body)

    async def spend(self, link):
        response = await self.post("/links/spend", token=link.rpartition("#")[2])
        if response.ok:
            self.cookie = response.headers["Set-Cookie"].partition(";")[0]
        return response

    async def socket(self):
        return await self.session.ws_connect(f"{self.url}/ws", headers=self._headers())

    async def tab(self, **hello):
        tab = Tab(await self.socket())
        await tab.socket.send_json({"type": "hello", "columns": 80, "rows": 24} | hello)
        return tab


class Tab(Remote):
    closed = False

    def __init__(self, socket):
        super().__init__(80, 24)
        self.socket, self.told, self._sending = socket, {}, set()
        self.reading = asyncio.Event()
        self.reading.set()
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            await self.reading.wait()
            if message.type is aiohttp.WSMsgType.BINARY:
                self.feed(message.data)
            elif message.type is aiohttp.WSMsgType.TEXT:
                said = json.loads(message.data)
                self.told[said["type"]] = said
                if said["type"] == "goodbye":
                    await self.socket.close()
        self.closed = True

    def send(self, keys):
        self._sending.add(asyncio.create_task(self.socket.send_bytes(keys.encode())))

    async def hears(self, kind):
        await self.until(lambda: kind in self.told)
        return self.told[kind]

    async def reports(self, **wanted):
        def matches():
            status = self.told.get("status", {})
            return wanted.items() <= (status | status.get("state", {})).items()

        await self.until(matches)
