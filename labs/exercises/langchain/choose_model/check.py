from labkit.checks import Work
from labkit.scripted import ScriptedModel
from toolcall.provider import simulate


def check(work: Work) -> None:
    for name, api in (("openai:gpt-5.5", "chat"), ("anthropic:claude-sonnet-5-5", "anthropic")):
        for given in ({}, {"max_tokens": work.random.randint(600, 900)}):
            settings = {"model": name, **given}
            with simulate(ScriptedModel()) as provider:
                work.call(work.call("make_model", dict(settings)).invoke, "مرحبًا")
            (sent,) = provider.requests
            reached = (sent.format, sent.body["model"])
            message = "أرسل إلى النموذج الذي تسمّيه الإعدادات."
            work.expect(reached, (api, name.split(":")[1]), message, given=settings)
            limit = sent.body.get("max_tokens") or sent.body.get("max_completion_tokens")
            message = "مرّر `max_tokens` من الإعدادات، أو 500 إن غاب."
            work.expect(limit, given.get("max_tokens", 500), message, given=settings)
