"""The commands that act on the conversation. Each says how many model turns it cost."""

import re

from labkit.playground.state import State, as_text
from labkit.playground.views import Block, Reply, offers, panel, text
from labkit.traces.steps import CHARACTERS_PER_TOKEN
from toolcall.arguments import to_ascii_digits
from toolcall.shapes import Message
from toolcall.shapes.problems import backticked, listed

MAX_MESSAGES = 40
_SPEAKERS = {"user": "أنت", "assistant": "النموذج", "tool": "الأداة", "system": "الملخص"}
_FACT = re.compile(r"https?://[^\s،)]+[^\s،).]|\d+(?:\.\d+)?")


def cost(turns: int) -> Block:
    spent = "فسأل النموذج جولة واحدة" if turns else "ولم يكلّف أي جولة للنموذج"
    return text(f"اخترت أنت هذا الأمر ونفّذه التطبيق، {spent}.")


def size(messages: list[Message]) -> str:
    tokens = sum(len(as_text(message)) for message in messages) // CHARACTERS_PER_TOKEN
    return f"الرسائل: {len(messages)}، والرموز تقديرًا: {tokens}"


def kept(messages: list[Message]) -> list[Message]:
    """The latest requests, whole, so that no call is parted from its result."""
    starts = [at for at, message in enumerate(messages) if message["role"] == "user"]
    start = next((at for at in starts if len(messages) - at <= MAX_MESSAGES), len(messages))
    return [one for one in messages[:start] if one["role"] == "system"] + messages[start:]


def nothing_yet(purpose: str) -> Reply:
    asking = offers([("ابحث عن طول نهر النيل", "")])
    return Reply([text(f"لا محادثة بعد. اطلب شيئًا من النموذج {purpose}:"), asking, cost(0)])


def show(state: State) -> Reply:
    if not state.history:
        return nothing_yet("ثم عد لترى ما يتذكره")
    lines = "\n".join(f"{_SPEAKERS[one['role']]}: {_gist(one)}" for one in state.history)
    return Reply(
        [
            text("لا يحفظ النموذج شيئًا. ذاكرته هذه الرسائل، ويعيد التطبيق إرسالها مع كل طلب."),
            panel(size(state.history), lines, is_json=False),
            cost(0),
            offers([("/compact", "لخّصها"), ("/memory clear", "امحها")]),
        ]
    )


def clear(state: State) -> Reply:
    state.history = []
    return Reply([text("مُحيت المحادثة. يبدأ طلبك التالي كأنه الأول."), cost(0)])


def _gist(message: Message) -> str:
    calls = [backticked(call["function"]["name"]) for call in message.get("tool_calls") or ()]
    said = " ".join(str(message.get("content") or "").replace("`", "").split())
    if message["role"] == "tool":
        return backticked(said, 60)
    return f"استدعاء {listed(calls)}" if calls else said[:90] + "…" * (len(said) > 90)


def review(state: State) -> Reply:
    """Compares the last answer with what the tools returned. Code can, so no model is asked."""
    starts = [at for at, message in enumerate(state.history) if message["role"] == "user"]
    if not starts or state.history[-1]["role"] != "assistant":
        return nothing_yet("ثم راجع جوابه")
    results = [one["content"] for one in state.history[starts[-1] :] if one["role"] == "tool"]
    known = _facts(as_text(state.history[:-1]).replace("\\n", " ").replace('\\"', " "))
    stated = _facts(state.history[-1].get("content") or "")
    failed = sum(result.startswith('{"error":') for result in results)
    blocks = []
    if not results:
        blocks.append(text("لم تعمل أي أداة لهذا الطلب، فلا نتيجة تسند الجواب.", "warn"))
    if failed:
        blocks.append(text(f"الاستدعاءات التي فشلت: {failed} من {len(results)}.", "warn"))
    if unsupported := [backticked(fact) for fact in stated if fact not in known]:
        blocks.append(text(f"في الجواب ما لم يرد في المحادثة: {listed(unsupported)}.", "bad"))
    elif stated:
        blocks.append(text(f"كل ما في الجواب من أعداد وروابط ({len(stated)}) ورد قبله.", "good"))
    blocks.append(text("تقارن هذه المراجعة الأعداد والروابط وحدها، ولا تحكم على معنى الجواب."))
    return Reply([*blocks, cost(0)])


def _facts(said: str) -> list[str]:
    return list(dict.fromkeys(_FACT.findall(to_ascii_digits(said))))
