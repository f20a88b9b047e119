"""What the inspector's buttons call."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mcp import MCPError

from labkit.errors import describe
from labkit.inspector.catalog import read_catalog, use
from labkit.inspector.connection import Connection
from labkit.inspector.messages import expects_reply, read_line, view
from labkit.inspector.outcomes import outcome
from labkit.inspector.pitfalls import pitfalls
from labkit.inspector.wire import QUIET_SECONDS, Sender
from labkit.limits import LabLimit
from labkit.runner import Result, observe
from labkit.worker.host import emit

PATIENCE_SECONDS = 10
MAX_MESSAGES = 200
MAX_TYPED_CHARACTERS = 100_000

_connections: dict[str, Connection] = {}


class _Turn(logging.Handler):
    """All that happens during one action: the messages, and what the SDK logs and withholds."""

    def __init__(self, code: str) -> None:
        super().__init__(logging.WARNING)
        self.code = code
        self.messages: list[dict[str, Any]] = []
        self.own: list[tuple[Sender, str]] = []  # Those of the action, without the opening.
        self.crash: dict[str, Any] | None = None
        self.catalog: list[dict[str, Any]] | None = None
        self.timed_out = False
        self.left_out = 0

    def record(self, sender: Sender, line: str) -> None:
        self.own.append((sender, line))
        if len(self.messages) >= MAX_MESSAGES and "method" in read_line(line):
            self.left_out += 1
            return
        self.messages.append(view(sender, line))
        # At once, so that a request stays on the diagram if it hangs and is stopped.
        emit({"type": "message", "message": self.messages[-1]})

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        if error is None:
            print(record.getMessage()[:1000])
            return
        # The SDK wraps the learner's exception in its own.
        while error.__cause__ and not describe(error)["line"]:
            error = error.__cause__
        self.crash = self.crash or describe(error, self.code)

    @contextmanager
    def watching_log(self) -> Iterator[None]:
        logger = logging.getLogger("mcp")
        logger.addHandler(self)
        logger.propagate = False
        logger.setLevel(logging.WARNING)
        try:
            yield
        finally:
            logger.removeHandler(self)
            logger.propagate = True
            logger.setLevel(logging.NOTSET)


def act(
    lab: str, code: str, revision: str, action: dict[str, Any], patience: float = PATIENCE_SECONDS
) -> Result:
    """Connect, use an entry, or send typed text. The server starts anew if its code changed."""
    turn = _Turn(code)

    def work() -> None:
        if len(action.get("text", "")) > MAX_TYPED_CHARACTERS:
            raise LabLimit(f"الرسالة أطول من الحد، وهو {MAX_TYPED_CHARACTERS} حرف.")
        known = _connections.get(lab)
        if (
            action["do"] == "connect"
            or not known
            or (known.code, known.revision) != (code, revision)
        ):
            _connect(lab, revision, turn, patience)
        turn.own.clear()
        _connections[lab].record = turn.record
        _perform(_connections[lab], action, turn, patience)

    with turn.watching_log():
        ran = observe(work, code)
        if ran["error"]:
            disconnect(lab)
    verdict = None
    if not ran["error"] and action["do"] != "connect":
        verdict = outcome(turn.own, patience if turn.timed_out else None, bool(turn.crash))
    return {
        "error": ran["error"] or turn.crash,
        "output": ran["output"],
        "connected": lab in _connections,
        "catalog": turn.catalog,
        "pitfalls": [] if turn.catalog is None else pitfalls(code),
        "messages": turn.messages,
        "left_out": turn.left_out,
        "outcome": verdict,
    }


def _connect(lab: str, revision: str, turn: _Turn, patience: float) -> None:
    disconnect(lab)
    emit({"type": "restart"})
    connection = _connections[lab] = Connection(turn.code, revision, turn.record)
    try:
        connection.run(connection.opened(), patience)
        turn.catalog = connection.run(read_catalog(connection.client), patience)
    except TimeoutError:
        raise LabLimit(
            f"لم يردّ الخادم على الافتتاح في المهلة ({patience:g} ث). "
            "ابحث عن `await` لا ينتهي في ما يعمل عند بدئه، مثل `lifespan`."
        ) from None


def _perform(connection: Connection, action: dict[str, Any], turn: _Turn, patience: float) -> None:
    if action["do"] == "use":
        # The page sends text, since its own numbers cannot hold a long integer.
        given = action["arguments"]
        arguments = json.loads(given) if isinstance(given, str) else given
        request = use(connection.client, action["kind"], action["name"], arguments)
        try:
            connection.run(request, patience)
        except MCPError:
            pass  # A reply like any other: it is on the wire.
        except TimeoutError:
            turn.timed_out = True
    elif action["do"] == "send":
        where = "في اتصال جديد، أُغلق بعده" if action["fresh"] else "في الاتصال نفسه"
        emit({"type": "caption", "text": f"طلب كتبته بيدك، {where}"})
        sending = _send(
            connection, action["text"].removeprefix("\ufeff"), action["fresh"], patience
        )
        turn.timed_out = connection.run(sending, patience + 2)


async def _send(connection: Connection, line: str, fresh: bool, patience: float) -> bool:
    """Send text as it was typed. True if it was a request, and no reply came."""
    waits = expects_reply(line)
    seconds = patience if waits else QUIET_SECONDS
    if fresh:
        wire = connection.new_wire()
        async with wire.open():
            return not await wire.exchange(line, seconds) and waits
    if await connection.wire.exchange(line, seconds) or not waits:
        return False
    # Or its late reply could be taken for that of a later request with the same id.
    params = {"requestId": read_line(line)["id"]}
    cancel = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": params}
    connection.wire.send(json.dumps(cancel))
    return True


def disconnect(lab: str) -> None:
    if connection := _connections.pop(lab, None):
        # Whatever the old server does as it ends must not stop the new one.
        observe(connection.close)
