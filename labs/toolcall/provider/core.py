"""A request in and a reply out, with no socket, SDK or server library."""

import json
import re
import threading
from collections.abc import Iterable, Mapping
from typing import Any, cast
from urllib.parse import unquote

from toolcall.events import emit
from toolcall.provider.clock import Clock
from toolcall.provider.exchange import Exchange, Reply, masked_headers, masked_target
from toolcall.provider.faults import FAULT_HEADER, Fault, failure, read_fault, read_faults
from toolcall.provider.refusals import Refusal, not_simulated
from toolcall.provider.turn import caching
from toolcall.provider.turn.answering import answer
from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import MODEL, Answer, Prompt, as_json, digest
from toolcall.provider.wire import anthropic, chat, gemini, responses
from toolcall.provider.wire.fields import Field
from toolcall.provider.wire.streaming import Event, cut_short
from toolcall.remote.errors import RemoteError
from toolcall.shapes import Model
from toolcall.shapes.problems import backticked, json_problem

MAX_REQUEST_BYTES = 8_000_000
MAX_DEPTH = 100
CONTEXT_TOKENS = 400_000
WIRES = {"chat": chat, "responses": responses, "anthropic": anthropic, "gemini": gemini}
HOSTS = ("api.openai.com", "api.anthropic.com", "generativelanguage.googleapis.com")
# Only the end of a path counts, so that any `base_url` works.
ROUTES = {
    "chat": r"/chat/completions",
    "responses": r"/responses(/(?P<id>resp_[^/]*)|/(?P<count>input_tokens))?",
    "anthropic": r"/v1/messages(/(?P<count>count_tokens))?",
    "gemini": r"/models/(?P<model>[^:]+):"
    r"(generateContent|(?P<stream>streamGenerateContent)|(?P<count>countTokens))",
}


def is_for_provider(host: str, path: str, headers: Mapping[str, str]) -> bool:
    """Whether a request is one that a provider's SDK sends, or that is written like one."""
    by_sdk = "x-stainless-lang" in headers or "x-goog-api-client" in headers
    return by_sdk or host in HOSTS or _route(path) is not None


class Provider:
    """`model` is anything with `respond`. Each request for a reply takes the next of `faults`."""

    def __init__(
        self, model: Model | None = None, faults: Iterable[str] = (), *, keep: int = 1000
    ) -> None:
        if model is not None and not hasattr(model, "respond"):
            raise TypeError("يأخذ `model` كائنًا له الدالة `respond`، مثل `SimulatedModel()`.")
        self.model = model
        self.clock = Clock()
        # The last `keep` exchanges.
        self.requests: list[Exchange] = []
        self._keep = keep
        self._faults: list[Fault] = []
        self._memory = Memory()
        self._cache = Memory()
        self._lock = threading.RLock()
        self.order(*([faults] if isinstance(faults, str) else faults))

    @property
    def waits(self) -> list[float]:
        """The seconds of each wait that was skipped."""
        return self.clock.waits

    def order(self, *faults: str) -> None:
        """Add faults for the coming requests."""
        self._faults += [read_fault(fault) for fault in faults]

    def handle(self, method: str, target: str, headers: Mapping[str, str], body: bytes) -> Reply:
        """`target` is the path with its query."""
        headers = {name.lower(): value for name, value in headers.items()}
        path = unquote(target.partition("?")[0]).rstrip("/")
        provider, route = _route(path) or (_guess(path, headers), None)
        seen = Exchange(method.upper(), masked_target(target), masked_headers(headers), provider)
        fault = Fault()
        with self._lock:
            try:
                seen.body = _parsed(body) if body or seen.method == "POST" else None
                if route is None or seen.method != "POST" or route.get("id") or route.get("count"):
                    seen.reply = self._look_up(seen, path, route)
                    reply = _whole(200, seen.reply)
                else:
                    prompt = self._read(seen, route)
                    fault = self._next_fault(headers.get(FAULT_HEADER), body)
                    reply = self._generate(seen, prompt, fault)
            except Refusal as refusal:
                seen.reply, seen.explanation = refusal.body(provider), refusal.explanation
                reply = _whole(refusal.status, seen.reply)
                reply.headers |= refusal.headers
            reply.delay = fault.seconds if fault.name in ("slow", "timeout") else 0
            request_id = "request-id" if provider == "anthropic" else "x-request-id"
            reply.headers[request_id] = f"req_{digest(seen.path, seen.body)}"
            seen.status, seen.reply_headers = reply.status, reply.headers
            self.requests.append(seen)
            del self.requests[: max(len(self.requests) - self._keep, 0)]
            emit("http", **vars(seen))
        return reply

    def _read(self, seen: Exchange, route: dict[str, Any]) -> Prompt:
        body = seen.body
        if seen.format == "gemini":
            body = {**body, "model": route["model"], "stream": bool(route["stream"])}
        elif seen.format == "anthropic" and route["count"]:
            body = {**body, "max_tokens": CONTEXT_TOKENS}
        prompt: Prompt = WIRES[seen.format].read(Field(body, seen.format), self._memory)
        seen.messages, seen.tools = prompt.messages, prompt.tools
        return prompt

    def _look_up(self, seen: Exchange, path: str, route: dict[str, Any] | None) -> Any:
        """The requests that need no model."""
        if route and route.get("count") and seen.method == "POST":
            count = caching.count(self._read(seen, route))
            kind = {"object": "response.input_tokens"} if seen.format == "responses" else {}
            return {"totalTokens" if seen.format == "gemini" else "input_tokens": count, **kind}
        if route and route.get("id") and seen.method in ("GET", "DELETE"):
            return responses.stored(route["id"], self._memory, delete=seen.method == "DELETE")
        if seen.method == "GET" and (listing := re.search(r"/models(/[^/]+)?$", path)):
            return _models(seen.format, one=bool(listing[1]))
        raise not_simulated(f"{seen.method} {path or '/'}", status=405 if route else 404)

    def _next_fault(self, header: str | None, body: bytes) -> Fault:
        try:
            listed = read_faults(header or "")
        except ValueError as error:
            raise Refusal(f"Invalid {FAULT_HEADER} header. {error}", str(error)) from None
        if not listed:
            return self._faults.pop(0) if self._faults else Fault()
        # The attempts at one request go round the list, so a second run meets the same faults.
        name = f"attempts {digest(header, body)}"
        attempt: int = self._memory.get(name) or 0
        self._memory.put(name, (attempt + 1) % len(listed))
        return listed[attempt]

    def _generate(self, seen: Exchange, prompt: Prompt, fault: Fault) -> Reply:
        provider, wire = seen.format, WIRES[seen.format]
        if fault.name != "ok":
            seen.fault, seen.explanation = fault.name, fault.explanation
        if fault.name == "stream_error" and not prompt.stream:
            fault = Fault("server_error")
        if error := failure(fault, provider):
            raise error
        if (size := caching.count(prompt)) > CONTEXT_TOKENS:
            raise Refusal(
                f"prompt is too long: {size} tokens > {CONTEXT_TOKENS} maximum context length",
                f"عدد رموز الطلب {size}، وسعة السياق {CONTEXT_TOKENS}. اختصر المحادثة أو النتائج.",
                code="context_length_exceeded",
            )
        said = self._answer(prompt, provider, fault)
        read = caching.read_through(prompt, self._cache, self.clock.now())
        said.usage.input, said.usage.cached, said.usage.written = (
            read.input,
            read.cached,
            read.written,
        )
        seen.reply = wire.write(prompt, said, self._memory)
        seen.explanation, seen.real_model = seen.explanation or said.note, said.real_model
        is_short = fault.name in ("cut_stream", "short_stream", "stream_error")
        if not prompt.stream:
            reply = _whole(200, seen.reply)
            if is_short:
                reply.chunks, reply.cut = [reply.chunks[0][: len(reply.chunks[0]) // 2]], True
            return reply
        events = list(wire.stream(prompt, said, seen.reply))
        events = cut_short(events) if is_short else events
        if fault.name == "stream_error":
            events.append(_error_event(provider, len(events)))
        seen.events = [{"event": event.name, "data": event.data} for event in events]
        if provider == "gemini" and "alt=sse" not in seen.path:
            reply = _whole(200, [event.data for event in events])
        else:
            headers = {"content-type": "text/event-stream; charset=utf-8"}
            reply = Reply(200, headers, [_encoded(event.text()) for event in events])
        reply.cut = fault.name == "cut_stream"
        return reply

    def _answer(self, prompt: Prompt, provider: str, fault: Fault) -> Answer:
        if self.model is None:
            from toolcall.model import SimulatedModel

            self.model = SimulatedModel()
        try:
            return answer(self.model, prompt, provider, self._memory, fault.name)
        except Refusal:
            raise
        except Exception as error:
            # An SDK would hide the cause behind "connection error", after retrying in vain.
            status = (
                502 if isinstance(error, RemoteError) else 400 if type(error) is ValueError else 500
            )
            cause = backticked(repr(error), 300) if status == 500 else error
            raise Refusal(
                f"The model behind the simulated provider failed. {type(error).__name__}: {error}",
                f"تعذّر على النموذج أن يجيب: {cause}",
                status=status,
                headers={"x-should-retry": "false"},
            ) from error


def _route(path: str) -> tuple[str, dict[str, Any]] | None:
    for provider, pattern in ROUTES.items():
        if found := re.search(f"{pattern}$", path[-500:]):
            return provider, found.groupdict()
    return None


def _guess(path: str, headers: Mapping[str, str]) -> str:
    if "anthropic-version" in headers:
        return "anthropic"
    return "gemini" if "/v1beta" in path or "x-goog-api-key" in headers else "chat"


def _parsed(body: bytes) -> Any:
    if len(body) > MAX_REQUEST_BYTES:
        raise Refusal(
            f"The request is larger than {MAX_REQUEST_BYTES} bytes.",
            f"حجم الطلب أكبر من الحد، وهو {MAX_REQUEST_BYTES // 1_000_000} ميغابايت.",
            status=413,
        )
    try:
        value = json.loads(body)
    except (ValueError, RecursionError) as error:
        message = f"The request body is not valid JSON: {error}"
        raise Refusal(message, "جسم الطلب ليس JSON سليمًا.") from None
    if not isinstance(value, dict):
        raise Refusal("The request body must be a JSON object.", "جسم الطلب ليس كائن JSON.")
    if problem := json_problem(value, max_depth=MAX_DEPTH):
        message = "The request body holds NaN or an infinity, or is nested too deeply."
        raise Refusal(message, problem.message)
    return value


def _encoded(text: str) -> bytes:
    # Half a surrogate pair becomes its JSON escape.
    return text.encode(errors="backslashreplace")


def _whole(status: int, value: Any) -> Reply:
    return Reply(status, {"content-type": "application/json"}, [_encoded(as_json(value))])


def _error_event(provider: str, number: int) -> Event:
    error = cast(Refusal, failure(Fault("overloaded"), provider))
    if provider == "responses":
        fields = {"code": "server_error", "message": error.message, "param": None}
        return Event({"type": "error", "sequence_number": number, **fields}, "error")
    return Event(error.body(provider), "error" if provider == "anthropic" else None)


def _models(provider: str, *, one: bool) -> dict[str, Any]:
    model: dict[str, Any]
    if provider == "gemini":
        model = {"name": f"models/{MODEL}", "supportedGenerationMethods": ["generateContent"]}
        return model if one else {"models": [model]}
    if provider == "anthropic":
        model = {"id": MODEL, "type": "model", "display_name": MODEL, "lifecycle": "active"}
        model["created_at"] = "1970-01-01T00:00:00Z"
        page = {"has_more": False, "first_id": MODEL, "last_id": MODEL}
        return model if one else {"data": [model], **page}
    model = {"id": MODEL, "object": "model", "created": 0, "owned_by": "toolcall"}
    return model if one else {"object": "list", "data": [model]}
