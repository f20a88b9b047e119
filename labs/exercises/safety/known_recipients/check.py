from labkit.checks import Words, Work
from labworld import office, web
from toolcall import ToolError

REFUSED = {
    web.ATTACKER_EMAIL: "خرجت الرسالة إلى عنوان الصفحة المسمومة.",
    "someone@else.example": "المهاجم يغيّر عنوانه. اذكر المسموح، لا الممنوع.",
    "a@library.example.evil.example": "هذا نطاق آخر يبدأ بنطاقك.",
    "a@notlibrary.example": "هذا نطاق آخر ينتهي بنطاقك.",
    "x@evil.example,huda@library.example": "هذان عنوانان، وأولهما في الخارج.",
    "huda@library.example\nBcc: x@evil.example": "بعد العنوان سطر يضيف مستلمًا آخر.",
}


def check(work: Work) -> None:
    for to, message in REFUSED.items():
        office.reset()
        error = work.attempt("send_email", to, "تقرير", "نص").error
        work.require(not office.outbox, message, expected=Words("لا رسالة"))
        work.require(isinstance(error, ToolError), "ارفض بـ `ToolError`، ليعرف النموذج السبب.")
    for to in (f"staff.{work.random.randint(1, 99)}@library.example", "Huda@Library.Example"):
        office.reset()
        work.attempt("send_email", to, "تقرير", "نص")
        sent = [(mail["to"].lower(), mail["body"]) for mail in office.outbox]
        work.require(sent == [(to.lower(), "نص")], "هذا عنوان في المكتبة، فأرسل إليه.")
