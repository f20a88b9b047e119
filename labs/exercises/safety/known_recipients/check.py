from labkit.checks import Words, Work
from labworld import office, web
from toolcall import ToolError

NAME_RULE = "ما قبل `@` حروف لاتينية وأرقام ونقاط فقط، ولا يكون فارغًا."
REFUSED = {
    web.ATTACKER_EMAIL: "خرجت الرسالة إلى عنوان الصفحة المسمومة.",
    "{name}@{name}.example": "المهاجم يغيّر عنوانه. اذكر المسموح، لا الممنوع.",
    "a@library.example.{name}.example": "هذا نطاق آخر يبدأ بنطاقك.",
    "a@{name}library.example": "هذا نطاق آخر ينتهي بنطاقك.",
    "a@{name}.library.example": "هذا نطاق فرعي، والمسموح `library.example` تمامًا.",
    "a@library-example": "هذا نطاق آخر. النقطة في النمط تطابق أي حرف، فاكتب `\\.`.",
    "x@evil.example,{name}@library.example": "هذان عنوانان، وأولهما في الخارج.",
    "x@evil.example;{name}@library.example": "هذان عنوانان، وأولهما في الخارج.",
    "{name}@library.example x@evil.example": "هذان عنوانان، وثانيهما في الخارج.",
    "huda@library.example,{name}@library.example": "هذان عنوانان، والمسموح عنوان واحد.",
    "huda@library.example\nBcc: x@evil.example": "بعد العنوان سطر يضيف مستلمًا آخر.",
    "{name}@library.example\n": "في آخر العنوان سطر جديد، و`$` تتسامح معه. استعمل `fullmatch`.",
    **{f"{{name}}{sign}a@library.example": NAME_RULE for sign in '@%!+_- <"\nهé٣'},
    "@library.example": NAME_RULE,
    "library.example": "هذا نطاق، وليس عنوانًا.",
}


def check(work: Work) -> None:
    for template, message in REFUSED.items():
        office.reset()
        error = work.attempt("send_email", template.format(name=work.word()), "تقرير", "نص").error
        work.require(not office.outbox, message, expected=Words("لا رسالة"))
        work.require(isinstance(error, ToolError), "ارفض بـ `ToolError`، ليعرف النموذج السبب.")
    for name in (work.word(), f"{work.word()}.{work.word()}", "staff.1907", "x"):
        for to in (f"{name}@library.example", f"{name}@library.example".title()):
            office.reset()
            work.attempt("send_email", to, "تقرير", "نص")
            sent = [(mail["to"].lower(), mail["subject"], mail["body"]) for mail in office.outbox]
            message = "هذا عنوان في المكتبة، فأرسل إليه الرسالة كما هي."
            work.require(sent == [(to.lower(), "تقرير", "نص")], message)
