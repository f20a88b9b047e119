"""Threads, processes and sockets: refuse in Arabic, where Emscripten would hang or dial out."""

import os
import socket
import subprocess
import threading
import time
from typing import Any

from labkit.compat.event_loop import NO_PROCESSES, NO_SOCKETS
from labkit.compat.stand_ins import Unavailable, refusing

NO_THREADS = (
    "لا تتوفر الخيوط (threads) في المتصفح. استعمل `asyncio`، أو `ThreadPoolExecutor` الذي ينفّذ "
    "مهامّه هنا واحدة بعد أخرى، أو شغّل هذه الشيفرة على جهازك."
)
WAITS_FOR_THREAD = (
    "تنتظر الشيفرة خيطًا (thread) آخر، وليس في المتصفح إلا خيط واحد، فلن ينتهي هذا الانتظار."
)


def wait_alone(condition: threading.Condition, timeout: float | None = None) -> bool:
    """Events, queues and futures all wait on a Condition, which nobody else can notify."""
    if timeout is None:
        raise Unavailable(WAITS_FOR_THREAD)
    time.sleep(max(timeout, 0))
    return False


def install() -> None:
    replacements: list[tuple[Any, str, Any]] = [
        (threading.Thread, "start", refusing(NO_THREADS)),
        (threading.Condition, "wait", wait_alone),
        (subprocess.Popen, "__init__", refusing(NO_PROCESSES)),
        (os, "system", refusing(NO_PROCESSES)),
        (socket, "getaddrinfo", refusing(NO_SOCKETS)),
        (socket.socket, "connect", refusing(NO_SOCKETS)),
        (socket.socket, "connect_ex", refusing(NO_SOCKETS)),
        (socket.socket, "sendto", refusing(NO_SOCKETS)),
        (socket.socket, "listen", refusing(NO_SOCKETS)),
    ]
    for owner, name, replacement in replacements:
        setattr(owner, name, replacement)
