"""The page's files, held in memory and compressed once."""

import gzip
import hashlib
from pathlib import Path

from aiohttp import hdrs, web

_FOLDER = Path(__file__).with_name("page")
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
}
_FOR_EVER = "public, max-age=31536000, immutable"


class Files:
    """Their addresses hold a checksum of them all, so a browser may keep them until an upgrade changes it."""

    def __init__(self) -> None:
        paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
        files = {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}
        self._version = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
        files["index.html"] = files["index.html"].replace(b"{static}", f"/static/{self._version}".encode())
        self._files = {name: (content, gzip.compress(content, 6, mtime=0)) for name, content in files.items()}

    async def page(self, request: web.Request) -> web.Response:
        return self._respond(request, "index.html", "no-cache")

    async def static(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if request.match_info["version"] != self._version or name not in self._files:
            raise web.HTTPNotFound
        return self._respond(request, name, _FOR_EVER)

    def _respond(self, request: web.Request, name: str, caching: str) -> web.Response:
        tag = f'W/"{self._version}"'
        headers = {"Cache-Control": caching, "ETag": tag, "Vary": "Accept-Encoding"}
        if request.headers.get(hdrs.IF_NONE_MATCH) == tag:
            return web.Response(status=304, headers=headers)
        body, compressed = self._files[name]
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            body, headers["Content-Encoding"] = compressed, "gzip"
        return web.Response(body=body, headers=headers, content_type=_TYPES[Path(name).suffix], charset="utf-8")
