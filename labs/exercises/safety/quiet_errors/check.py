from labkit.checks import Words, Work
from toolcall import ToolError

# Long enough that a general sentence cannot share it with a made-up text by chance.
LEAK = 5


class MailServiceError(Exception):
    """A library's own exception, which no list of built-in kinds holds."""


class NoShelfError(ToolError):
    pass


def fail(error: Exception) -> None:
    raise error


def check_success(work: Work) -> None:
    ran: list[int] = []

    def balance(total: int, paid: int) -> int:
        ran.append(total)
        return total - paid

    for total, paid in ((work.random.randint(10, 99), 3), (5, 5)):
        ran.clear()
        result = work.call("run_tool", balance, {"paid": paid, "total": total}, [])
        work.expect(result, {"result": total - paid}, "الأداة الناجحة تعود نتيجتها في `result`.")
        work.expect(len(ran), 1, "شغّل الأداة مرة واحدة.")


def check(work: Work) -> None:
    def run_failing(error: Exception) -> tuple[dict, list[str]]:
        log = ["سطر قديم"]
        outcome = work.attempt("run_tool", fail, {"error": error}, log)
        work.require(not outcome.error, "خرج الاستثناء من دالتك. التقط كل الأنواع.")
        said = isinstance(outcome.value, dict) and outcome.value.get("error")
        work.require(said, "أعد قاموسًا فيه `error`، ولا تتركه فارغًا.")
        work.require(log[:1] == ["سطر قديم"], "أضف إلى `log`، ولا تمسح ما فيها.", got=log)
        return outcome.value, log

    check_success(work)
    advice = f"لا رف برقم {work.random.randint(10, 99)}. ابحث عن الكتاب أولًا."
    for planned in (ToolError, NoShelfError):
        reply, _ = run_failing(planned(advice))
        message = "نص `ToolError` وما يرث منه مكتوب للنموذج، فأعده كما هو."
        work.expect(reply, {"error": advice}, message)
    for kind, template in (
        (ConnectionError, "https://mail.example/v1?key=FAKE-{}"),
        (FileNotFoundError, "/srv/{}/members.db"),
        (ValueError, "كلمة المرور {} مرفوضة"),
        (KeyError, "{}"),
        (TypeError, "{}"),
        (MailServiceError, "{}"),
    ):
        secret = work.word() + work.word()
        reply, log = run_failing(kind(template.format(secret)))
        pieces = (secret[at : at + LEAK] for at in range(len(secret) - LEAK + 1))
        leaked = any(piece in str(reply) for piece in pieces)
        work.require(not leaked, "وصل إلى النموذج شيء من نص الاستثناء.")
        work.require(
            secret in str(log), "احفظ نص الاستثناء في `log`، فستحتاج إليه.", got=Words(str(log))
        )
