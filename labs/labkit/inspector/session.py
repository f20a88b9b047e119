"""What the inspector's buttons call."""

import asyncio
import json
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from mcp import MCPError

from labkit.errors import describe
from labkit.inspector.catalog import read_catalog, use
from labkit.inspector.connection import Connection, Setup
from labkit.inspector.messages import expects_reply, read_line, view
from labkit.inspector.outcomes import ASKED, NO_QUESTION, outcome, said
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
        self.refusal: str | None = None  # By HTTP, of the last request.
        self.timed_out = False
        self.left_out = 0

    def record(self, sender: Sender, line: str, http: dict[str, Any] | None = None) -> None:
        http = http or {}
        if http.get("is_rpc", True):
            self.own.append((sender, line))
        if sender == "server":
            self.refusal = http["summary"] if http.get("tone") == "bad" else None
        if len(self.messages) >= MAX_MESSAGES and "method" in read_line(line):
            self.left_out += 1
            return
        self.messages.append(view(sender, line) | http)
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
    lab: str,
    code: str,
    revision: str,
    action: dict[str, Any],
    patience: float = PATIENCE_SECONDS,
    transport: str = "stdio",
    token: str = "",
    answers: bool = False,
) -> Result:
    """Connect, use an entry, answer a question, or send typed text."""
    turn = _Turn(code)
    setup = Setup(code, revision, transport == "http", answers)

    def work() -> None:
        if len(action.get("text", "")) > MAX_TYPED_CHARACTERS:
            raise LabLimit(f"الرسالة أطول من الحد، وهو {MAX_TYPED_CHARACTERS} حرف.")
        if setup.over_http:
            from labkit.inspector.remote.wire import authorization

            authorization(token)
        known = _connections.get(lab)
        if action["do"] == "connect" or not known or known.setup != setup:
            _connect(lab, setup, token, turn, patience)
        turn.own.clear()
        if connection := _connections.get(lab):
            connection.record, connection.token = turn.record, token
            _perform(connection, action, turn, patience)

    with turn.watching_log():
        ran = observe(work, code)
        if ran["error"]:
            disconnect(lab)
    question = _connections[lab].questions.current if lab in _connections else None
    return {
        "error": ran["error"] or turn.crash,
        "output": ran["output"],
        "connected": lab in _connections,
        "catalog": turn.catalog,
        "pitfalls": [] if turn.catalog is None else pitfalls(code),
        "messages": turn.messages,
        "left_out": turn.left_out,
        "question": question,
        "outcome": None if ran["error"] else _verdict(action, turn, bool(question), patience),
    }


def _verdict(
    action: dict[str, Any], turn: _Turn, asked: bool, patience: float
) -> dict[str, Any] | None:
    if turn.refusal:
        return said("bad", turn.refusal)
    if asked:
        return said("good", ASKED)
    if action["do"] == "connect":
        return None
    if action["do"] == "answer" and not turn.own:
        return said("warn", NO_QUESTION)
    return outcome(turn.own, patience if turn.timed_out else None, bool(turn.crash))


def _connect(lab: str, setup: Setup, token: str, turn: _Turn, patience: float) -> None:
    disconnect(lab)
    emit({"type": "restart"})
    connection = _connections[lab] = Connection(setup, token, turn.record)
    try:
        connection.run(connection.opened(), patience)
        turn.catalog = connection.run(read_catalog(connection.client), patience)
    except TimeoutError:
        raise LabLimit(
            f"لم يردّ الخادم على الافتتاح في المهلة ({patience:g} ث). "
            "ابحث عن `await` لا ينتهي في ما يعمل عند بدئه، مثل `lifespan`."
        ) from None
    except ExceptionGroup:
        # The SDK's client reports a 401 as an internal error. The diagram has the real reply.
        if not turn.refusal:
            raise
        disconnect(lab)


def _perform(connection: Connection, action: dict[str, Any], turn: _Turn, patience: float) -> None:
    questions = connection.questions
    # The page sends text, since its own numbers cannot hold a long integer.
    given = action.get("arguments", {})
    arguments = json.loads(given) if isinstance(given, str) else given
    if action["do"] == "answer":
        if questions.current:
            _follow(connection, questions.answer(action["choice"], arguments), turn, patience)
        return
    if questions.current:
        questions.abandon()
        connection.run(asyncio.sleep(0), patience)
        turn.own.clear()
    if action["do"] == "use":
        request = use(connection.client, action["kind"], action["name"], arguments)
        _follow(connection, questions.start(request), turn, patience)
    elif action["do"] == "send":
        where = "في اتصال جديد، أُغلق بعده" if action["fresh"] else "في الاتصال نفسه"
        emit({"type": "caption", "text": f"طلب كتبته بيدك، {where}"})
        sending = _send(
            connection, action["text"].removeprefix("\ufeff"), action["fresh"], patience
        )
        turn.timed_out = connection.run(sending, patience + 2)
        questions.abandon()


def _follow(
    connection: Connection, request: Coroutine[Any, Any, None], turn: _Turn, patience: float
) -> None:
    try:
        connection.run(request, patience)
    except MCPError:
        pass  # A reply like any other: it is on the wire.
    except TimeoutError:
        turn.timed_out = True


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
