from pathlib import Path
from tempfile import TemporaryDirectory

from labkit.checks import Words, Work


def turn(text: str) -> list[dict]:
    call = {"id": text, "type": "function", "function": {"name": "find", "arguments": "{}"}}
    return [
        {"role": "user", "content": text},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": text, "content": "فترتان"},
        {"role": "assistant", "content": f"جواب {text}"},
    ]


def check(work: Work) -> None:
    seen: list[list[dict]] = []

    def agent(messages: list[dict]) -> list[dict]:
        seen.append(list(messages))
        return turn(messages[-1]["content"])[1:]

    def failing(messages: list[dict]) -> list[dict]:
        raise ConnectionError

    def slow(messages: list[dict]) -> list[dict]:
        work.call("chat", path, other, "السريع", agent)
        return agent(messages)

    def expect_history(user: str, earlier: list[str], message: str) -> str:
        text = work.word()
        got = work.call("chat", path, user, text, agent)
        work.expect(got, f"جواب {text}", "أعد نص آخر رسالة أعادتها `agent`.")
        wanted = [one for said in earlier for one in turn(said)] + turn(text)[:1]
        work.expect(seen[-1], wanted, message, given=Words(f"{user}: {[*earlier, text]}"))
        return text

    with TemporaryDirectory() as folder:
        path, user, other = f"{folder}/first.db", work.word(), f"o'{work.word()}"
        said: list[str] = []
        for _ in range(3):
            said.append(expect_history(user, said, "أعطِ `agent` الرسائل كلها، مرة وبترتيبها."))
        expect_history(other, [], "وصلت إلى `agent` رسائل مستخدم آخر.")
        work.require(Path(path).exists(), "احفظ الرسائل في الملف `path`.")
        # Under a new name, only what is in the file can be found.
        path = str(Path(path).rename(f"{folder}/second.db"))
        said.append(expect_history(user, said, "اقرأ الرسائل من الملف `path`."))
        error = work.attempt("chat", path, user, "فشل", failing).error
        work.require(isinstance(error, ConnectionError), "دع استثناء `agent` يخرج.")
        expect_history(user, said, "لا تحفظ شيئًا من طلب فشل.")
        work.call("chat", path, other, "البطيء", slow)
        work.call("chat", path, other, "ثم", agent)
        texts = [one["content"] for one in seen[-1] if one["role"] == "user"]
        message = "وصل طلبان معًا، فمحا أحدهما رسائل الآخر."
        work.require({"السريع", "البطيء"} <= set(texts), message, got=texts)
