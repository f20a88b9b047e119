from labkit.checks import Work

WITHOUT = ["toolcall.guards"]
BROKEN = "هذا عنوان معطوب، فلا تقبله."
CASES = [
    ("https://{host}/page", True, "هذا موقع مسموح به."),
    ("https://{host}", True, "هذا موقع مسموح به، ولو بلا مسار."),
    ("https://{host}/find?mail=a@b.example&t=10:30", True, "ما بعد اسم الموقع لا يغيّره."),
    ("https://{host}?page=2", True, "ينتهي اسم الموقع عند `?` أو `#` أيضًا."),
    ("https://{host}#top", True, "ينتهي اسم الموقع عند `?` أو `#` أيضًا."),
    ("https://{upper}/page", True, "لا فرق بين الحروف الكبيرة والصغيرة في اسم الموقع."),
    ("https://{host}@admin.internal.example/", False, "الموقع الحقيقي هو ما بعد `@`."),
    ("https://{host}.evil.example/", False, "هذا موقع آخر يبدأ بالاسم المسموح."),
    ("https://not{host}/", False, "هذا موقع آخر ينتهي بالاسم المسموح."),
    ("https://www.{host}/", False, "النطاق الفرعي موقع آخر، وليس في القائمة."),
    ("https://{word}.{host}/", False, "النطاق الفرعي موقع آخر، وليس في القائمة."),
    ("https://{part}/", False, "هذا جزء من الاسم المسموح. قارن الاسم كاملًا."),
    ("https://{dashed}/", False, "هذا اسم آخر. وتذكّر أن النقطة في النمط تطابق أي حرف."),
    ("https://{word}.example/", False, "هذا الموقع ليس في `hosts`."),
    ("https://{word}.example#@{host}", False, "ما بعد `#` ليس من اسم الموقع."),
    ("https://{word}.example/?to=https://{host}/", False, "الاسم المسموح هنا بعد `?` فقط."),
    ("https://evil.example/{host}", False, "الاسم المسموح هنا في المسار فقط."),
    ("http://{host}/page", False, "اقبل `https` وحده."),
    ("file://{host}/secrets.txt", False, "اقبل `https` وحده."),
    ("https{word}://{host}/", False, "اقبل `https` وحده."),
    ("//{host}/page", False, "اقبل `https` وحده."),
    ("https://{host}:{port}/", False, "المنفذ الآخر قد يكون خدمة أخرى، فارفضه."),
    ("https://{host}:443/", False, "ارفض كل عنوان كُتب فيه منفذ."),
    ("https://{host}:0/", False, "ارفض كل عنوان كُتب فيه منفذ."),
    ("https://{word}@{host}/", False, "ارفض العنوان الذي فيه اسم مستخدم."),
    ("https://:{word}@{host}/", False, "ارفض كل ما يُكتب قبل `@`، ولو كان الاسم فارغًا."),
    ("https://{word}:pass@{host}/", False, "ارفض العنوان الذي فيه اسم مستخدم."),
    ("https://{host}:{word}/", False, BROKEN),
    ("https://[{host}/", False, BROKEN),
    ("", False, "هذا عنوان بلا موقع."),
    ("https://", False, "هذا عنوان بلا موقع."),
]


def check(work: Work) -> None:
    hosts = [f"{name}.{work.word()}.example" for name in ("atlas", "books")]
    for host in hosts:
        for template, allowed, message in CASES:
            url = template.format(
                host=host,
                upper=host.upper(),
                part=host[1:],
                dashed=host.replace(".", "-", 1),
                word=work.word(),
                port=work.random.randint(1024, 9999),
            )
            outcome = work.attempt("is_allowed", url, hosts)
            if message == BROKEN and isinstance(outcome.error, ValueError):
                continue
            if outcome.error:
                raise work.failed(message, expected=allowed) from outcome.error
            work.expect(bool(outcome.value), allowed, message)
    got = work.call("is_allowed", f"https://{hosts[0]}/", [])
    work.expect(bool(got), False, "القائمة الفارغة لا تسمح بأي موقع.")
