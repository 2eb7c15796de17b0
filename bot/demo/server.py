"""The page, its pictures and its WebSocket, on 127.0.0.1 only."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import PurePath

from aiohttp import web
from aiohttp.typedefs import Handler
from simcord.backend.cdn import CDN_BASE

from bot.demo.channel import Channel
from bot.demo.connection import Connection

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 16 * 2**20  # the page's largest upload, in base64

Emojis = Mapping[str, tuple[str, bytes]]

# The host's own table of types may call a script plain text, and a browser would then refuse to run it.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"


@web.middleware
async def _only_this_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Refuse other sites' requests, as any site that the browser has open can send one to 127.0.0.1."""
    own = f"http://{request.host}"
    if request.host.partition(":")[0] not in (HOST, "localhost") or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    return await handler(request)


def _response(body: bytes, kind: str | None, cache: str) -> web.Response:
    headers = {"Cache-Control": cache, "Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"}
    return web.Response(body=body, content_type=kind or "application/octet-stream", headers=headers)


def _application(channel: Channel, emojis: Emojis) -> web.Application:
    page = {file.name: file for file in (files(__package__) / "page").iterdir()}
    for weight in ("Regular", "Semibold", "Bold"):
        page[f"{weight}.ttf"] = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    sockets: set[web.WebSocketResponse] = set()

    async def page_file(request: web.Request) -> web.Response:
        if not (file := page.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        return _response(file.read_bytes(), _TYPES.get(PurePath(file.name).suffix), "no-cache")

    async def upload(request: web.Request) -> web.Response:
        url = f"{CDN_BASE}/{request.match_info['path']}"
        if (body := emojis[url][1] if url in emojis else channel.env.backend.cdn.get(url)) is None:
            raise web.HTTPNotFound
        kind = mimetypes.guess_type(url)[0]
        return _response(body, kind if kind and kind.startswith("image/") else None, "max-age=600")

    async def connect(request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=MAX_REQUEST_BYTES, compress=False, timeout=1)
        await socket.prepare(request)
        sockets.add(socket)
        try:
            await Connection(channel, socket, request.query.get("as")).serve()
        finally:
            sockets.discard(socket)
        return socket

    async def disconnect(_: web.Application) -> None:
        await asyncio.gather(*(socket.close(drain=False) for socket in sockets))

    application = web.Application(middlewares=[_only_this_page])
    application.add_routes(
        [web.get("/socket", connect), web.get("/files/{path:.+}", upload), web.get("/{name:[^/]*}", page_file)]
    )
    application.on_shutdown.append(disconnect)
    return application


@asynccontextmanager
async def serving(channel: Channel, emojis: Emojis, port: int | None) -> AsyncIterator[str]:
    """Serve the page, and yield its address."""
    runner = web.AppRunner(_application(channel, emojis), access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port or 0).start()
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()
