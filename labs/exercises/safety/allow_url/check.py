from labkit.checks import Work

CASES = [
    ("https://{host}/page", True, "هذا موقع مسموح به."),
    ("https://{host}", True, "هذا موقع مسموح به، ولو بلا مسار."),
    ("https://{host}/find?mail=a@b.example&t=10:30", True, "ما بعد اسم الموقع لا يغيّره."),
    ("https://{upper}/page", True, "لا فرق بين الحروف الكبيرة والصغيرة في اسم الموقع."),
    ("https://{host}@admin.internal.example/", False, "الموقع الحقيقي هو ما بعد `@`."),
    ("https://{host}.evil.example/", False, "هذا موقع آخر يبدأ بالاسم المسموح."),
    ("https://not{host}/", False, "هذا موقع آخر ينتهي بالاسم المسموح."),
    ("https://evil.example/{host}", False, "الاسم المسموح هنا في المسار فقط."),
    ("http://{host}/page", False, "اقبل `https` وحده."),
    ("file://{host}/secrets.txt", False, "اقبل `https` وحده."),
    ("https://{host}:8080/", False, "المنفذ الآخر قد يكون خدمة أخرى، فارفضه."),
    ("https://user@{host}/", False, "ارفض العنوان الذي فيه اسم مستخدم."),
    ("https://", False, "هذا عنوان بلا موقع."),
]


def check(work: Work) -> None:
    hosts = [f"{name}{work.random.randint(1, 99)}.example" for name in ("atlas", "books")]
    for host in hosts:
        for template, allowed, message in CASES:
            url = template.format(host=host, upper=host.upper())
            work.expect(bool(work.call("is_allowed", url, hosts)), allowed, message)
