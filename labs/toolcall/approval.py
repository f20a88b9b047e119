"""Holds risky calls until a person decides. Whatever is not plainly approved does not run."""

import json
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import asdict, dataclass, field
from functools import partial
from os import PathLike
from typing import Any, Literal
from uuid import uuid4

from toolcall.shapes.problems import backticked

Verdict = Literal["run", "wait", "refuse"]
Rule = Callable[[str, dict[str, Any]], bool]
# Records a key, and answers True only to the first caller that brings it.
Ledger = Callable[[str], bool]

_SAVED_TEXTS = ("call_id", "name", "arguments_json", "key")
SAVED_CALLS = {
    "type": "array",
    "items": {
        "type": "object",
        "properties": {name: {"type": "string"} for name in _SAVED_TEXTS}
        | {"verdict": {"enum": ["run", "refuse", None]}},
        "required": [*_SAVED_TEXTS, "verdict"],
    },
}


@dataclass(frozen=True)
class PendingCall:
    """A call as it was shown to the person. It is kept as text, so nothing can edit it."""

    call_id: str
    name: str
    arguments_json: str
    # Models reuse call ids, so the ledger knows the call by this.
    key: str = field(default_factory=lambda: uuid4().hex, compare=False, repr=False)

    @property
    def arguments(self) -> dict[str, Any]:
        return dict(json.loads(self.arguments_json))


class ApprovalQueue:
    """`needs` is the names of the risky tools, or a rule `(name, arguments) -> bool`.

    Without it, every call needs approval. `ledger` is an SQLite file, or a `Ledger`, that all
    copies of a saved queue share, so that only one of them acts on a decision.
    """

    def __init__(
        self,
        needs: Iterable[str] | Rule | None = None,
        *,
        ledger: str | PathLike[str] | Ledger | None = None,
    ) -> None:
        if ledger in ("", ":memory:"):
            raise ValueError("يجب أن يكون `ledger` ملفًا تراه كل العمليات، لا قاعدة في الذاكرة.")
        self._ledger = partial(_claim, ledger) if isinstance(ledger, str | PathLike) else ledger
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
        self._repeated: set[str] = set()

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
        is_first = self._ledger is None or self._ledger(self._held[call_id].key)
        del self._held[call_id]
        verdict = self._verdicts.pop(call_id)
        if not is_first:
            self._repeated.add(call_id)
        return verdict if is_first else "refuse"

    def was_repeated(self, call_id: str) -> bool:
        """Whether `review` refused because another copy of the queue had acted on this call."""
        return call_id in self._repeated

    def save(self) -> list[dict[str, Any]]:
        """The held calls and their decisions, ready for `json.dumps`."""
        held = self._held.values()
        return [asdict(call) | {"verdict": self._verdicts.get(call.call_id)} for call in held]

    def restore(self, saved: list[dict[str, Any]]) -> None:
        """Hold again what `save` gave."""
        from toolcall.validation import validate

        if problems := validate(SAVED_CALLS, saved):
            raise ValueError(f"هذه ليست موافقات محفوظة. {problems[0].message}")
        if saved and self._ledger is None:
            raise ValueError(
                "قد تُستعاد الحالة المحفوظة مرتين، فيُنفَّذ الاستدعاء مرتين. لمنع ذلك أعطِ الطابور "
                'سجلًا مشتركًا: `ApprovalQueue(needs, ledger="approvals.db")`.'
            )
        calls = [PendingCall(*(row[name] for name in _SAVED_TEXTS)) for row in saved]
        if any(self._held.get(call.call_id, call).key != call.key for call in calls):
            raise ValueError("في الطابور استدعاء آخر بالمعرّف نفسه. اجعل لكل محادثة طابورها.")
        self._held |= {call.call_id: call for call in calls}
        self._verdicts |= {row["call_id"]: row["verdict"] for row in saved if row["verdict"]}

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


def _claim(path: str | PathLike[str], key: str) -> bool:
    import sqlite3

    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS used_approvals (key TEXT PRIMARY KEY)")
        added = database.execute("INSERT OR IGNORE INTO used_approvals VALUES (?)", [key])
        return added.rowcount == 1
