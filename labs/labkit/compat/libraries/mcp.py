"""The MCP SDK and FastMCP: in-memory connections work, and the transports say why they do not."""

import logging
import secrets
from typing import Any

from labkit.compat.stand_ins import refusing

NO_TRANSPORT = (
    "لا يعمل النقل عبر stdio أو HTTP في المتصفح، فلا يمكن هنا تشغيل خادم بهما ولا الاتصال "
    "بخادم خارجي. مرّر كائن الخادم إلى العميل مباشرة: `Client(server)`، أو شغّل الملف على جهازك."
)
refuse_transport = refusing(NO_TRANSPORT)


def patch_request_state(module: Any) -> None:
    class HandleCodec:
        """There is no AES here. A random handle is as opaque and unforgeable within one page."""

        def __init__(self) -> None:
            self._payloads: dict[str, bytes] = {}

        def seal(self, payload: bytes) -> str:
            token = secrets.token_urlsafe()
            self._payloads[token] = payload
            return token

        def unseal(self, token: str) -> bytes:
            if token not in self._payloads:
                raise module.InvalidRequestState("seal")
            return self._payloads[token]

    def ephemeral(cls: type, /, **options: Any) -> Any:
        return cls(codec=HandleCodec(), **options)

    module.RequestStateSecurity.ephemeral = classmethod(ephemeral)


def patch_logging(module: Any) -> None:
    # The SDK's own format where `rich` is not installed. It saves a download.
    module.configure_logging = lambda level="INFO": logging.basicConfig(
        level=level, format="%(message).4096s"
    )


def announce_server(server: Any, *transport: Any, **options: Any) -> None:
    """Takes the place of `MCPServer.run`, so that a file's usual ending is harmless."""
    print(
        f"الخادم «{server.name}» معرَّف، ولا يعمل stdio ولا HTTP في المتصفح.\n"
        "جرّبه هنا بمفتّش MCP، أو نزّله وشغّله على جهازك."
    )


def patch_run(module: Any) -> None:
    # Natively it would serve the gate's own pipes, for ever.
    module.MCPServer.run = announce_server


def patch_server(module: Any) -> None:
    patch_run(module)
    for name in ("run_stdio_async", "run_sse_async", "run_streamable_http_async"):
        setattr(module.MCPServer, name, refuse_transport)


def patch_fastmcp(module: Any) -> None:
    for name in ("run", "run_async", "run_stdio_async", "run_http_async"):
        setattr(module.FastMCP, name, refuse_transport)


def patch_stdio_server(module: Any) -> None:
    serve = module.stdio_server

    def stdio_server(stdin: Any = None, stdout: Any = None) -> Any:
        """Streams of the caller's own need no process. The inspector gives it those."""
        return serve(stdin, stdout) if stdin and stdout else refuse_transport()

    module.stdio_server = stdio_server


def patch_stdio_client(module: Any) -> None:
    module.stdio_client = refuse_transport


def patch_http_client(module: Any) -> None:
    module.create_mcp_http_client = refuse_transport
