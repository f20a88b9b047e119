"""google-genai, which prepares TLS for HTTP and for WebSockets as each client is created."""

from typing import Any


def patch_client(module: Any) -> None:
    def arguments(options: Any, *_: Any, **__: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return dict(options.client_args or {}), dict(options.async_client_args or {})

    module.BaseApiClient._ensure_httpx_ssl_ctx = staticmethod(arguments)
    module.BaseApiClient._ensure_websocket_ssl_ctx = staticmethod(lambda *_, **__: {})
