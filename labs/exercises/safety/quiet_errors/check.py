from labkit.checks import Words, Work
from toolcall import ToolError


def fail(error: Exception) -> None:
    raise error


def check(work: Work) -> None:
    def run_failing(error: Exception) -> tuple[dict, list[str]]:
        log: list[str] = []
        outcome = work.attempt("run_tool", fail, {"error": error}, log)
        work.require(not outcome.error, "خرج الاستثناء من دالتك. التقط كل الأنواع.")
        said = isinstance(outcome.value, dict) and outcome.value.get("error")
        work.require(said, "أعد قاموسًا فيه `error`، ولا تتركه فارغًا.")
        return outcome.value, log

    number = work.random.randint(10, 99)
    result = work.call("run_tool", round, {"number": number + 0.2}, [])
    work.expect(result, {"result": number}, "الأداة الناجحة تعود نتيجتها في `result`.")
    advice = f"لا رف برقم {number}. ابحث عن الكتاب أولًا."
    reply, _ = run_failing(ToolError(advice))
    work.expect(reply, {"error": advice}, "نص `ToolError` مكتوب للنموذج، فأعده كما هو.")
    for kind, template in (
        (ConnectionError, "https://mail.example/v1?key=FAKE-{}"),
        (FileNotFoundError, "/srv/{}/members.db"),
        (ValueError, "كلمة المرور {} مرفوضة"),
    ):
        secret = f"{work.random.getrandbits(32):x}"
        reply, log = run_failing(kind(template.format(secret)))
        work.require(secret not in str(reply), "وصل إلى النموذج شيء من نص الاستثناء.")
        work.require(
            secret in str(log), "احفظ نص الاستثناء في `log`، فستحتاج إليه.", got=Words(str(log))
        )
