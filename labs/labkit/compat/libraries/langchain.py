"""LangChain and LangGraph. Their thread pools run inline (threads.py)."""

from typing import Any


def patch_stream_queue(module: Any) -> None:
    # `stream` parks a thread here to hear from running nodes. They have all finished by then.
    module.SyncQueue.wait = lambda queue, block=True, timeout=None: None
