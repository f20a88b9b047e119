"""A static server that needs only the standard library."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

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


class Server(ThreadingHTTPServer):
    # A classroom opens the first page all at once.
    request_queue_size = 128


def make_server(folder: Path, host: str, port: int, prefix: str = "/") -> Server:
    class Handler(SimpleHTTPRequestHandler):
        extensions_map = TYPES

        def __init__(self, *args: Any) -> None:
            with suppress(ConnectionError):  # The reader left the page mid-download.
                super().__init__(*args, directory=str(folder))

        def translate_path(self, path: str) -> str:
            if not path.startswith(prefix):
                return ""
            return super().translate_path("/" + path.removeprefix(prefix))

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")
            super().end_headers()

        def log_message(self, format: str, *args: Any) -> None:
            pass

    return Server((host, port), Handler)


@contextmanager
def serving(
    folder: Path, prefix: str = "/", *, host: str = "127.0.0.1", port: int = 0
) -> Iterator[str]:
    """Serve a folder in the background, and yield its address."""
    with make_server(folder, host, port, prefix) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{host}:{server.server_port}{prefix}"
        finally:
            server.shutdown()
