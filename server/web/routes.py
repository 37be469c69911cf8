"""What the page asks for by HTTP: links, its cookie, and a player's records and statements."""

from contextlib import suppress
from typing import Annotated
from urllib.parse import quote

import msgspec
from aiohttp import hdrs, web

from paytable.saves.accounts import Account
from paytable.saves.table_summary import TableSummary
from paytable.saves.tokens import BROWSER_DAYS
from paytable.server.accounts.records import Record
from paytable.server.connections.services import Services
from paytable.server.limits import Allowance, Refused, TooOften, network_of
from paytable.server.web.guards import Guards
from paytable.session.reports.spreadsheet import has_statements

_REQUESTS_PER_CONNECTION = 4  # in a minute, for each that an address may have
_FEWEST_REQUESTS = 20


class _Link(msgspec.Struct):
    token: Annotated[str, msgspec.Meta(max_length=200)]


class Routes:
    def __init__(self, services: Services, guards: Guards, *, is_https: bool) -> None:
        self._links = services.links
        self._records = services.records
        self._guards = guards
        self._is_https = is_https
        # The prefix keeps a neighboring domain from planting a cookie of its own.
        self._cookie = "__Host-paytable" if is_https else "paytable"
        most = _REQUESTS_PER_CONNECTION * services.limits.connections_per_address
        self._requests = Allowance(max(most, _FEWEST_REQUESTS), 60)

    def browser_of(self, request: web.Request) -> str | None:
        token = request.cookies.get(self._cookie, "")
        return token if token and token.isascii() else None

    async def check(self, request: web.Request) -> web.Response:
        """Who this browser is. A good cookie is renewed, and one that has been revoked is cleared."""
        address, token, browser = self._count(request), self.browser_of(request), None
        with suppress(Refused):  # which only a bad one can be
            browser = await self._links.recognize(address, token) if token else None
        response = web.json_response({"name": browser.account.name if browser and browser.account else None})
        return self._with_cookie(response, token if browser else None) if token else response

    async def look(self, request: web.Request) -> web.Response:
        offer = await self._links.look(self._count(request), await _token_in(request))
        return web.json_response({"name": offer.name, "table": offer.table, "title": offer.title})

    async def spend(self, request: web.Request) -> web.Response:
        address, agent = self._count(request), request.headers.get(hdrs.USER_AGENT, "")
        arrival = await self._links.spend(address, await _token_in(request), agent, self.browser_of(request))
        return self._with_cookie(web.json_response({"table": arrival.table}), arrival.browser)

    async def sign_out(self, request: web.Request) -> web.Response:
        self._count(request)
        if token := self.browser_of(request):
            await self._links.forget(token)
        return self._with_cookie(web.json_response({}), None)

    async def records(self, request: web.Request) -> web.Response:
        tables = self._records.tables_of((await self._player(request)).id)
        return web.json_response(list(map(_listed, tables)))

    async def record(self, request: web.Request) -> web.Response:
        record = await self._records.of((await self._player(request)).id, int(request.match_info["table"]))
        return _download(record, "application/octet-stream")

    async def statements(self, request: web.Request) -> web.Response:
        record = await self._records.statements_of((await self._player(request)).id, int(request.match_info["table"]))
        return _download(record, "text/csv; charset=utf-8")

    async def _player(self, request: web.Request) -> Account:
        address, token = self._count(request), self.browser_of(request)
        if token and (account := await self._links.account_of(address, token)):
            return account
        raise Refused("sign in to download your games")

    def _count(self, request: web.Request) -> str:
        """Gives the client's address. Raises Refused."""
        address = self._guards.address_of(request)
        if not self._requests.take(network_of(address)):
            raise TooOften("too many requests from your address; try again in a minute")
        return address

    def _with_cookie(self, response: web.Response, token: str | None) -> web.Response:
        seconds = BROWSER_DAYS * 24 * 3600 if token else 0
        response.set_cookie(
            self._cookie, token or "", max_age=seconds, httponly=True, samesite="Strict", secure=self._is_https
        )
        return response


def _listed(table: TableSummary) -> dict[str, object]:
    about = {"id": table.id, "title": table.title, "players": table.names, "progress": table.progress}
    return {**about, "statements": has_statements(table.game)}


def _download(record: Record, content_type: str) -> web.Response:
    disposition = f'attachment; filename="{quote(record.filename, safe="")}"'
    return web.Response(body=record.content, headers={"Content-Disposition": disposition, "Content-Type": content_type})


async def _token_in(request: web.Request) -> str:
    try:
        return msgspec.json.decode(await request.read(), type=_Link).token
    except (msgspec.DecodeError, UnicodeError, RecursionError, web.RequestPayloadError):
        raise web.HTTPBadRequest(text="That is not a link's token.") from None
