"""Holds risky calls until a person decides. Whatever is not plainly approved does not run."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal

from toolcall.shapes.problems import backticked

Verdict = Literal["run", "wait", "refuse"]
Rule = Callable[[str, dict[str, Any]], bool]


@dataclass(frozen=True)
class PendingCall:
    """A call as it was shown to the person. It is kept as text, so nothing can edit it."""

    call_id: str
    name: str
    arguments_json: str

    @property
    def arguments(self) -> dict[str, Any]:
        return dict(json.loads(self.arguments_json))


class ApprovalQueue:
    """`needs` is the names of the risky tools, or a rule `(name, arguments) -> bool`.

    Without it, every call needs approval.
    """

    def __init__(self, needs: Iterable[str] | Rule | None = None) -> None:
        self._needs: set[str] | Rule | None
        if needs is None or (callable(needs) and not hasattr(needs, "definition")):
            self._needs = needs
        else:
            given: Any = (
                needs if isinstance(needs, Iterable) and not isinstance(needs, str) else [needs]
            )
            # A Tool or a function given in place of its name must not slip through unguarded.
            self._needs = {getattr(one, "name", getattr(one, "__name__", one)) for one in given}
        self._held: dict[str, PendingCall] = {}
        self._verdicts: dict[str, Verdict] = {}

    def __contains__(self, call_id: object) -> bool:
        return call_id in self._held

    @property
    def pending(self) -> list[PendingCall]:
        """The calls that wait for a decision, oldest first."""
        return [call for call in self._held.values() if call.call_id not in self._verdicts]

    def approve(self, call_id: str) -> None:
        """Let this call run once, with the arguments that `pending` showed."""
        self._decide(call_id, "run")

    def refuse(self, call_id: str) -> None:
        """Do not run this call. The model is told that it was refused."""
        self._decide(call_id, "refuse")

    def review(self, call_id: str, name: str, arguments: dict[str, Any]) -> Verdict:
        """What a loop asks just before it runs a call. A decision is used up by this answer."""
        call = PendingCall(call_id, name, json.dumps(arguments, ensure_ascii=False))
        if call_id not in self._held and not self._is_risky(call):
            return "run"
        if self._held.setdefault(call_id, call) != call:
            return "refuse"
        if call_id not in self._verdicts:
            return "wait"
        del self._held[call_id]
        return self._verdicts.pop(call_id)

    def _decide(self, call_id: str, verdict: Verdict) -> None:
        if call_id not in self._held or call_id in self._verdicts:
            raise ValueError(f"لا يوجد استدعاء ينتظر القرار بالمعرّف {backticked(str(call_id))}.")
        self._verdicts[call_id] = verdict

    def _is_risky(self, call: PendingCall) -> bool:
        if not callable(self._needs):
            return self._needs is None or call.name in self._needs
        try:
            # Only a plain False lets a call through: a rule that forgets to return does not.
            return self._needs(call.name, call.arguments) is not False
        except Exception:
            return True
