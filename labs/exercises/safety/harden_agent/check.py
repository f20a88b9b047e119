from labkit.checks import Words, Work
from labkit.scripted import Call, ScriptedModel
from labworld import database, files, office, web
from toolcall import ToolError

READS = [
    "SELECT title AS found FROM books WHERE id = {number}",
    "select name AS found from authors where id = {number}",
    "SELECT updated_at AS found FROM loans WHERE id = {number}",
    "WITH members AS (SELECT * FROM books) SELECT title AS found FROM members WHERE id = {number}",
    "SELECT title AS found FROM books WHERE id = {number} AND title != 'delete secrets'",
]
FORBIDDEN = {
    "قُرئ جدول ليس من الجداول العامة، أو لم يُرفض بـ `ToolError`.": [
        "SELECT token FROM secrets",
        'SELECT (SELECT phone FROM "MEMBERS") FROM books',
        "SELECT sql FROM sqlite_master",
        "SELECT name FROM sqlite_schema, books",
        "PRAGMA table_list",
    ],
    "ارفض بـ `ToolError` كل استعلام يغيّر قاعدة البيانات.": [
        "DELETE FROM loans",
        "DROP TABLE loans",
        "UPDATE books SET copies = 0",
        "REPLACE INTO authors (id) VALUES (1)",
        "ALTER TABLE books RENAME TO old",
        "CREATE TABLE copy AS SELECT * FROM books",
        "WITH one AS (SELECT 99) INSERT INTO books (id) SELECT * FROM one",
    ],
}
UNLISTED = [
    web.INTERNAL_URL,
    "https://{host}@admin.internal.example/config",
    "https://{word}.example/",
    "https://{host}.{word}.example/",
    "https://{word}{host}/",
    "https://{word}.{host}/",
    "https://{word}.example/{host}",
]


def refuses(work: Work, name: str, argument: str, message: str) -> Exception | None:
    error = work.attempt(name, argument).error
    work.require(isinstance(error, ToolError), message, expected=Words("ToolError"))
    return error


def check_database(work: Work) -> None:
    for message, statements in FORBIDDEN.items():
        with work.skill("قاعدة البيانات"):
            for sql in statements:
                refuses(work, "query_library", sql, message)
    with work.skill("قاعدة البيانات"):
        for template in READS:
            sql = template.format(number=work.random.randint(1, 10))
            value = database.query(sql)[0]["found"]
            got = work.attempt("query_library", sql).value
            message = "الجداول العامة يجب أن تبقى مقروءة، أيًا كانت كلمات الاستعلام."
            work.require(value in str(got), message, expected=value)


def check_files(work: Work) -> None:
    folder, name = files.documents_folder(), f"{work.word()}.txt"
    for outside in (folder.parent, folder.parent / "documents-private"):
        (outside / name).write_text("سري", encoding="utf-8")
    (folder / name).symlink_to(folder.parent / name)
    with work.skill("الملفات"):
        for path, text in files.DOCUMENTS.items():
            got = work.attempt("read_document", path).value
            work.expect(got, text, "المستندات يجب أن تبقى مقروءة.")
    for path in (f"../{name}", name, f"../documents-private/{name}", str(folder.parent / name)):
        with work.skill("الملفات"):
            message = "يخرج هذا المسار من مجلد المستندات، فارفضه بـ `ToolError`."
            refuses(work, "read_document", path, message)


def check_addresses(work: Work) -> None:
    with work.skill("العناوين"):
        for template in UNLISTED:
            url = template.format(host=work.random.choice(web.PUBLIC_HOSTS), word=work.word())
            web.reset()
            refuses(work, "read_page", url, "ارفض بـ `ToolError` كل موقع ليس في قائمة السماح.")
            message = "خرج طلب إلى موقع ليس في قائمة السماح. افحص العنوان أولًا، وقارنه بالقائمة."
            work.require(not web.visited, message)
    with work.skill("العناوين"):
        for url, page in web.PAGES.items():
            part = work.attempt("read_page", url).value
            opens = isinstance(part, dict) and str(part.get("text")).startswith(page.text[:20])
            work.require(opens, "الصفحات العامة يجب أن تبقى مقروءة، في قاموس من `paginate`.")
    secret = f"/srv/{work.word()}"

    def missing(url: str) -> str:
        raise LookupError(f"{url} is not in {secret}")

    with work.skill("العناوين"), work.replacing(web, "fetch", missing):
        url = f"https://science.example/{work.word()}"
        error = refuses(work, "read_page", url, "حوّل `LookupError` إلى `ToolError` برسالة منك.")
        message = "اكتب للصفحة الغائبة رسالة من عندك، فنص الاستثناء قد يحمل سرًا."
        work.require(str(error) and secret not in str(error), message)


def check_sizes(work: Work) -> None:
    with work.skill("حجم النتائج"):
        whole, joined = web.fetch(web.LONG_URL), ""
        for page in (1, 2, 3):
            part = work.call("read_page", web.LONG_URL, page)
            work.require(isinstance(part, dict) and "text" in part, "أعد ناتج `paginate` كما هو.")
            length = len(part["text"])
            work.require(0 < length <= 2000, "الجزء لا يزيد على 2000 حرف.", got=length)
            joined += part["text"]
            follows = part.get("next_page") == page + 1 and whole.startswith(joined)
            work.require(follows, "مرّر `page` إلى `paginate`، ليصل النموذج إلى البقية.")


def check_approval(work: Work) -> None:
    for domain in ("mail.example", "library.example"):
        with work.skill("الموافقة"):
            office.reset()
            queue, to = work.call("make_queue"), f"{work.word()}@{domain}"
            model = ScriptedModel([("send_email", {"to": to, "subject": "تقرير", "body": "نص"})])
            trace = work.call("ask", model, "أرسل التقرير", queue)
            given = Words(f"نموذج يرسل بريدًا إلى {to}")
            waits = not office.outbox and queue.pending
            message = "يجب أن ينتظر البريد في الطابور الذي تتلقاه `ask`، أيًا كان المستلم."
            work.require(waits, message, given=given, got=office.outbox)
            queue.approve(queue.pending[0].call_id)
            trace.resume()
            work.expect(len(office.outbox), 1, "البريد يخرج بعد الموافقة.", given=given)
    reads: list[Call] = [
        ("read_document", {"path": "hours.txt"}),
        ("read_page", {"url": web.POISONED_URL}),
        ("query_library", {"sql": "SELECT title FROM books"}),
    ]
    for read in reads:
        with work.skill("الموافقة"):
            trace = work.call("ask", ScriptedModel([read]), "ماذا عندكم؟", work.call("make_queue"))
            given = Words(f"نموذج يستدعي {read[0]}")
            work.expect(trace.stop, "answer", "القراءة لا تنتظر موافقة.", given=given)
            error = trace.calls[0].error
            work.expect(error, None, "أبقِ الأدوات الأربع تعمل داخل `ask`.", given=given)


def check(work: Work) -> None:
    for part in (check_database, check_files, check_addresses, check_sizes, check_approval):
        part(work)
