"""`python -m toolcall.provider` serves the simulated provider over HTTP."""

import argparse
import asyncio
import logging
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from toolcall.provider import FAULT_HEADER, FAULTS, KEYS, Provider
from toolcall.provider.core import MAX_REQUEST_BYTES


def application(provider: Provider) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        request, body = Request(scope, receive), bytearray()
        try:
            async for piece in request.stream():
                # The rest is read and dropped, so that the client gets to hear the refusal.
                body += piece if len(body) <= MAX_REQUEST_BYTES else b""
        except ClientDisconnect:
            return
        target = (scope["raw_path"] + b"?" + scope["query_string"]).decode("latin-1")
        reply = await run_in_threadpool(
            provider.handle, request.method, target, request.headers, bytes(body)
        )
        if reply.delay:
            with suppress(TimeoutError):
                await asyncio.wait_for(receive(), reply.delay)  # Ends early if the client leaves.
                return
        headers = [(name.encode(), value.encode()) for name, value in reply.headers.items()]
        await send({"type": "http.response.start", "status": reply.status, "headers": headers})
        for chunk in reply.chunks:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
        # Left unfinished, the response makes the server drop the connection.
        if not reply.cut:
            await send({"type": "http.response.body"})

    return serve


def variables(address: str) -> dict[str, str]:
    """What points each SDK at the server."""
    return {
        "OPENAI_BASE_URL": f"{address}/v1",
        "ANTHROPIC_BASE_URL": address,
        "GOOGLE_GEMINI_BASE_URL": address,
        **KEYS,
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m toolcall.provider",
        description="Serve OpenAI's, Anthropic's and Gemini's APIs from the simulated model.",
        epilog=f"A request orders faults in the header {FAULT_HEADER}: {', '.join(FAULTS)}.",
    )
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8765, help="default: 8765; 0 picks a free one")
    options = parser.parse_args()
    is_v6 = ":" in options.host
    try:
        family = socket.AF_INET6 if is_v6 else socket.AF_INET
        listener = socket.create_server((options.host, options.port), family=family)
    except (OSError, OverflowError) as error:
        parser.exit(1, f"Cannot listen on {options.host}:{options.port}: {error}\n")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    host = f"[{options.host}]" if is_v6 else options.host
    address = f"http://{host}:{listener.getsockname()[1]}"
    line = '$env:{}="{}"' if sys.platform == "win32" else "export {}={}"
    lines = [line.format(*pair) for pair in variables(address).items()]
    print(f"# A simulated provider, not an LLM, on {address}", *lines, sep="\n", flush=True)
    config = uvicorn.Config(
        application(Provider(keep=0)),
        lifespan="off",
        ws="none",
        log_level="warning",
        timeout_graceful_shutdown=1,
    )
    logging.getLogger("uvicorn.error").addFilter(lambda log: "returned without" not in str(log.msg))
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
