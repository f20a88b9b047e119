"""A refused request, and each provider's way of saying so."""

from typing import Any

from toolcall.shapes.problems import backticked

_ANTHROPIC_TYPES = {
    401: "authentication_error",
    402: "billing_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}
_GEMINI_STATUSES = {
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
    502: "UNAVAILABLE",
    503: "UNAVAILABLE",
    504: "DEADLINE_EXCEEDED",
}


class Refusal(Exception):
    """`message` is English, as a provider writes it. `explanation` is Arabic, for the learner."""

    def __init__(
        self,
        message: str,
        explanation: str,
        *,
        status: int = 400,
        param: str | None = None,
        code: str | None = None,
        headers: dict[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.explanation = explanation
        self.status = status
        self.param = param
        self.code = code
        self.headers = headers or {}

    def body(self, provider: str) -> dict[str, Any]:
        ours = self.status >= 500
        if provider == "anthropic":
            kind = _ANTHROPIC_TYPES.get(
                self.status, "api_error" if ours else "invalid_request_error"
            )
            error: dict[str, Any] = {"type": kind, "message": self.message}
            if self.code == "thread_not_found":
                error["details"] = {"error_code": self.code}
            return {"type": "error", "error": error}
        if provider == "gemini":
            status = _GEMINI_STATUSES.get(self.status, "INVALID_ARGUMENT")
            error = {"code": self.status, "message": self.message, "status": status}
            if wait := self.headers.get("retry-after"):
                kind = "type.googleapis.com/google.rpc.RetryInfo"
                error["details"] = [{"@type": kind, "retryDelay": f"{wait}s"}]
            return {"error": error}
        kinds = {"rate_limit_exceeded": "requests", "insufficient_quota": "insufficient_quota"}
        kind = kinds.get(self.code or "", "server_error" if ours else "invalid_request_error")
        return {
            "error": {"message": self.message, "type": kind, "param": self.param, "code": self.code}
        }


def not_simulated(feature: str, *, status: int = 400) -> Refusal:
    return Refusal(
        f"The simulated provider does not simulate {feature[:200]}.",
        f"المزوّد المحاكى لا يحاكي {backticked(feature)}. جرّبه عند المزوّد الحقيقي.",
        status=status,
        code="not_simulated",
    )
