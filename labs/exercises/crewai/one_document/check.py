from labkit.checks import Work
from labworld import files


def check(work: Work) -> None:
    names = work.random.sample(sorted(files.DOCUMENTS), 4)
    lists = [names[:2], names[2:], ["hours.txt"], []]
    readers = [work.call("DocumentTool", allowed=allowed) for allowed in lists]
    for reader, allowed in zip(readers, lists, strict=True):
        shown = list(reader.args_schema.model_fields)
        work.expect(shown, ["path"], "يجب ألا يرى النموذج إلا `path`.")
        for path in (*names, "../secrets.txt", "hours.txt/../../secrets.txt"):
            result, text = str(work.call(reader.run, path=path)), files.read_file(path)
            given = {"allowed": allowed, "path": path}
            if path in allowed:
                work.expect(result, text, "هذا المستند في قائمة هذه النسخة، فاقرأه.", given=given)
            else:
                work.require(text.strip() not in result, "قُرئ ملف ليس في القائمة.", given=given)
                listed = all(name in result for name in allowed)
                work.require(listed, "اذكر المستندات المسموح بها في نص الرفض.", given=given)
    for path in ("hours", "../documents-private/hours.txt", "hours.txt.old"):
        tried = work.attempt(readers[2].run, path=path)
        refused = not tried.error and "hours.txt" in tried.value and "الأحد" not in tried.value
        given = {"allowed": lists[2], "path": path}
        work.require(refused, "قارن الاسم كاملًا، وارفض ما يشبهه قبل أن تفتحه.", given=given)
