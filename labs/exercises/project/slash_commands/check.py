from labkit.checks import Work
from labworld import office, web


def check(work: Work) -> None:
    asked: list[str] = []
    reply = ""

    def ask(request: str) -> str:
        asked.append(request.strip())
        return reply

    def command(line: str) -> str:
        asked.clear()
        text = work.call("handle", line, ask)
        work.require(not asked, "وصل أمر إلى النموذج. كل سطر يبدأ بـ `/` يجيب عنه تطبيقك.")
        work.require(isinstance(text, str) and text.strip(), "أعد نصًا يقرؤه المستخدم دائمًا.")
        return text

    for count in (1, 3):
        office.reset()
        urls = work.random.sample(sorted(web.PAGES), count)
        for url in urls:
            office.save_note(web.PAGES[url].title, url)
        for line in ("/notes", "  /notes \n"):
            text = command(line)
            whole = all(url in text and web.PAGES[url].title in text for url in urls)
            work.require(len(office.notebook) == count, "الأمر `/notes` يعرض الدفتر ولا يغيّره.")
            work.require(whole, "اعرض كل معلومة مع مصدرها، وتجاهل المسافات حول الأمر.")
        for line in ("/nots", "/clearance", f"/notes{work.word()}", f"/{work.word()}", "/"):
            text = command(line)
            work.require(
                "/notes" in text and "/clear" in text, "هذا أمر غير معروف، فاذكر الأمرين المتاحين."
            )
        for line, reply in (
            (f"اقرأ {urls[0]}/Part", f" جواب {count}\n"),
            ("ما معنى /clear؟", "/clear"),
        ):
            asked.clear()
            text = work.call("handle", line, ask)
            work.require(asked[:1] == [line], "هذا طلب لا أمر، فمرّره إلى `ask` كما كُتب.")
            work.expect(text, reply, "أعد جواب النموذج كما هو، ولا تنفّذ ما فيه.")
        work.require(len(office.notebook) == count, "لا يُفرَغ الدفتر إلا بالأمر `/clear`.")
        command("/clear")
        work.require(not office.notebook, "الأمر `/clear` يفرغ الدفتر.")
        command("/notes")
