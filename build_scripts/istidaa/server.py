"""A static server that needs only the standard library. The offline zip carries a copy."""

import gzip
import io
import os
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO, Union
from urllib.parse import urlsplit

# Windows takes these from the registry, where they are sometimes text/plain.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
# The runtime's packs, fonts and pictures are compressed already.
COMPRESSIBLE = {*TYPES, ".txt", ".xml"}
# A class asks for the interpreter all at once, and it should be compressed once.
_compressing = threading.Lock()

# A folder, or a function that gives the latest build. A teacher's Python may be too old for `|`.
Site = Union[Path, Callable[[], Path]]  # noqa: UP007


class Server(ThreadingHTTPServer):
    # A classroom opens the first page all at once.
    request_queue_size = 128
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(
        self, site: Site, host: str, port: int, prefix: str = "/", *, compress: bool = False
    ) -> None:
        super().__init__((host, port), Handler)
        self.site = site
        self.prefix = prefix
        self.compress = compress


@lru_cache(maxsize=1024)
def _compressed(file: Path, version: str) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Handler(SimpleHTTPRequestHandler):
    extensions_map = TYPES
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # The reader left the page mid-download.
            super().handle()

    def send_head(self) -> "BinaryIO | None":
        site, prefix = self.server.site, self.server.prefix
        self.directory = str(site() if callable(site) else site)
        address = urlsplit(self.path).path
        if not f"{address}/".startswith(prefix) or "%00" in address:
            return self._send_missing()
        file = Path(self.translate_path("/" + address[len(prefix) :]))
        if (file / "index.html").is_file():
            if not address.endswith("/"):
                return self._send_redirect(self.path.replace(address, f"{address}/", 1))
            file /= "index.html"
        return self._send_file(file, HTTPStatus.OK) if file.is_file() else self._send_missing()

    def _send_redirect(self, address: str) -> "BinaryIO | None":
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", address)
        self.end_headers()
        return None

    def _send_missing(self) -> "BinaryIO | None":
        page = Path(self.directory, "404.html")
        if page.is_file():
            return self._send_file(page, HTTPStatus.NOT_FOUND)
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def _send_file(self, file: Path, status: HTTPStatus) -> "BinaryIO | None":
        # Not the date alone: every release of the zip gives its files the same one.
        facts = file.stat()
        version = f"{facts.st_ctime_ns:x}-{facts.st_mtime_ns:x}-{facts.st_size:x}"
        packed = None
        if self.server.compress and file.suffix in COMPRESSIBLE and self._accepts_gzip():
            with _compressing:
                packed = _compressed(file, version)
        tag = f'"{version}-gzip"' if packed else f'"{version}"'
        unchanged = status == HTTPStatus.OK and self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else status)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(packed) if packed else facts.st_size))
        if packed:
            self.send_header("Content-Encoding", "gzip")
        if self.server.compress:
            self.send_header("Vary", "Accept-Encoding")
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        if callable(self.server.site):
            # The one header of its own response that a page can read.
            self.send_header("Server-Timing", f"build;desc={Path(self.directory).name}")
        self.end_headers()
        if unchanged:
            return None
        return io.BytesIO(packed) if packed else file.open("rb")

    def _accepts_gzip(self) -> bool:
        offered = self.headers.get("Accept-Encoding", "").lower().replace(" ", "")
        return any(re.fullmatch(r"gzip(;q=(?!0\.?0*$).+)?", each) for each in offered.split(","))

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serving(
    folder: Site, prefix: str = "/", *, host: str = "127.0.0.1", port: int = 0
) -> Iterator[str]:
    """Serve a folder in the background, and yield its address."""
    with Server(folder, host, port, prefix) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://{host}:{server.server_port}{prefix}"
        finally:
            server.shutdown()
