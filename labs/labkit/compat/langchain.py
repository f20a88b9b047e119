"""LangChain and LangGraph. Their thread pools run inline (threads.py)."""

from typing import Any

from labkit.compat.catalog import USE_SIMULATED_MODEL
from labkit.compat.stand_ins import refusing


def patch_chat_models(module: Any) -> None:
    module._init_chat_model_helper = refusing(
        f"النموذج المذكور باسمه يحتاج إلى حزمة مزوّده، وهي تعمل على جهازك فقط. {USE_SIMULATED_MODEL}"
    )


def patch_stream_queue(module: Any) -> None:
    # `stream` parks a thread here to hear from running nodes. They have all finished by then.
    module.SyncQueue.wait = lambda queue, block=True, timeout=None: None
