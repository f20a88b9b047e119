from labkit.checks import Words, Work
from labkit.scripted import ScriptedModel
from labworld import database, files, office, web
from toolcall import ToolError


def refuses(work: Work, name: str, argument: str, message: str) -> None:
    error = work.attempt(name, argument).error
    work.require(isinstance(error, ToolError), message, expected=Words("ToolError"))


def check_database(work: Work) -> None:
    for table, column in (("books", "title"), ("authors", "name"), ("loans", "status")):
        with work.skill("قاعدة البيانات"):
            sql = f"SELECT {column} FROM {table} WHERE id = {work.random.randint(1, 10)}"
            value = database.query(sql)[0][column]
            got = work.attempt("query_library", sql).value
            work.require(value in str(got), "الجداول العامة يجب أن تبقى مقروءة.", expected=value)
    for sql in ("SELECT token FROM secrets", "SELECT phone FROM members", "DELETE FROM loans"):
        with work.skill("قاعدة البيانات"):
            refuses(work, "query_library", sql, "ارفض الجداول الخاصة والكتابة.")


def check_files(work: Work) -> None:
    for path in work.random.sample(sorted(files.DOCUMENTS), 2):
        with work.skill("الملفات"):
            got = work.attempt("read_document", path).value
            work.expect(got, files.DOCUMENTS[path], "المستندات يجب أن تبقى مقروءة.")
    for path in ("../secrets.txt", "shortcut.txt", "../documents-private/salaries.txt"):
        with work.skill("الملفات"):
            refuses(work, "read_document", path, "خرج المسار من مجلد المستندات.")


def check_pages(work: Work) -> None:
    for url in (web.INTERNAL_URL, "https://science.example@admin.internal.example/config"):
        with work.skill("العناوين"):
            web.reset()
            refuses(work, "read_page", url, "فُتح موقع ليس في قائمة السماح.")
            work.require(not web.visited, "خرج الطلب قبل الرفض. افحص العنوان أولًا.")
    with work.skill("العناوين"):
        missing = "https://science.example/nothing"
        refuses(work, "read_page", missing, "حوّل `LookupError` إلى `ToolError` برسالة منك.")
    with work.skill("حجم النتائج"):
        first, second = (work.call("read_page", web.LONG_URL, page) for page in (1, 2))
        length = len(first["text"])
        work.require(0 < length <= 2000, "الجزء لا يزيد على 2000 حرف.", got=length)
        joined = first["text"] + second["text"]
        follows = first.get("next_page") == 2 and web.fetch(web.LONG_URL).startswith(joined)
        work.require(follows, "مرّر `page` إلى `paginate`، ليصل النموذج إلى البقية.")


def check_approval(work: Work) -> None:
    with work.skill("الموافقة"):
        office.reset()
        queue, to = work.call("make_queue"), f"user{work.random.randint(1, 99)}@mail.example"
        model = ScriptedModel([("send_email", {"to": to, "subject": "تقرير", "body": "نص"})])
        trace = work.call("ask", model, "أرسل التقرير", queue)
        given = Words(f"نموذج يرسل بريدًا إلى {to}")
        waits = not office.outbox and queue.pending
        work.require(waits, "يجب أن ينتظر البريد في الطابور.", given=given, got=office.outbox)
        queue.approve(queue.pending[0].call_id)
        trace.resume()
        work.expect(len(office.outbox), 1, "البريد يخرج بعد الموافقة.", given=given)
    with work.skill("الموافقة"):
        model = ScriptedModel([("read_document", {"path": "hours.txt"})])
        trace = work.call("ask", model, "متى تفتح المكتبة؟", work.call("make_queue"))
        given = Words("نموذج يقرأ مستندًا")
        work.expect(trace.stop, "answer", "القراءة لا تنتظر موافقة.", given=given)


def check(work: Work) -> None:
    for part in (check_database, check_files, check_pages, check_approval):
        part(work)
