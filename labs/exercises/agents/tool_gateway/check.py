from labkit.checks import Words, Work
from toolcall import Tool

SCHEMA = {"type": "object", "properties": {"id": {"type": "integer"}}, "required": ["id"]}


def play(work: Work, limit: int, attempts: list[tuple[str, dict, bool, bool, str]]) -> None:
    """Each attempt says whether it should run, and whether the user should be asked."""
    ran: list[dict] = []
    asked: list[tuple] = []

    def act(**arguments: object) -> str:
        ran.append(arguments)
        if arguments.get("id") == 0:
            raise LookupError("لا سجل بهذا الرقم")
        return f"تم {arguments}"

    def approve(name: str, arguments: dict) -> bool:
        asked.append((name, arguments))
        return arguments.get("id") == 1

    tools = {name: Tool(name, "أداة.", SCHEMA, act) for name in ("read", "erase")}
    gateway = work.call("Gateway", tools, {"erase"}, approve, limit)
    for number, (name, arguments, runs, asks, message) in enumerate(attempts, start=1):
        ran.clear()
        asked.clear()
        outcome = work.attempt(gateway.call, name, arguments)
        given = Words(f"المحاولة {number} والحد {limit}: call({name!r}, {arguments})")
        work.expect(ran, [arguments] * runs, message, given=given)
        if not runs:
            is_refused = isinstance(outcome.error, work.get("Refused"))
            work.require(is_refused, f"ارفع `Refused`. {message}", given=given)
        elif arguments["id"]:
            work.expect(outcome.value, f"تم {arguments}", "أعد ناتج الأداة.", given=given)
        message = "اسأل المستخدم عن كل استدعاء سليم لأداة خطرة، ولا تسأله عن غيره."
        work.expect(asked, [(name, arguments)] * asks, message, given=given)
        names = [one[0] for one in attempts[:number]]
        work.expect(gateway.log, names, "سجّل كل محاولة، ولو رُفضت أو فشلت.", given=given)


def check(work: Work) -> None:
    read = ("read", {"id": work.random.randint(2, 99)}, True, False, "شغّل الاستدعاء السليم.")
    unknown = (work.word(), {"id": 1}, False, False, "ارفض الاسم المجهول.")
    malformed: list[dict] = [{}, {"id": work.word()}, {"id": 1, work.word(): True}]
    attempts = [read, ("read", {"id": 0}, True, False, "شغّل الاستدعاء السليم."), unknown]
    for name in ("read", "erase"):
        attempts += [(name, one, False, False, "ارفض ما يخالف المخطط.") for one in malformed]
    attempts.append(("erase", {"id": 1}, True, True, "شغّل ما وافق عليه المستخدم."))
    attempts.append(("erase", {"id": 2}, False, True, "لا تشغّل أداة خطرة دون موافقة."))
    play(work, 50, attempts)
    past = ("erase", {"id": 1}, False, False, "ارفض ما بعد `max_calls` محاولات، واحسب المرفوضة.")
    play(work, 1, [read, past])
    play(work, 3, [read, unknown, read, past])
