from copy import deepcopy

from labkit.checks import Work


def check(work: Work) -> None:
    for topic, other in [("city", "books"), ("language", "city")]:
        user, neighbour = work.word(), work.word()
        first, second, planted, echoed, rule = (f"نص {work.word()}" for _ in range(5))
        messages = [
            {"role": "system", "content": rule},
            {"role": "user", "content": f"تذكّر {first}"},
            {"role": "assistant", "content": None, "tool_calls": []},
            {"role": "tool", "content": planted},
            {"role": "assistant", "content": echoed},
            {"role": "user", "content": f"{second} من فضلك"},
        ]
        store = {neighbour: {topic: "معلومة الجار"}}
        expected = deepcopy(store)
        for name, text in [(topic, first), (other, first), (topic, second)]:
            got = work.call("remember", store, user, messages, name, text)
            work.expect(got, True, "اقبل النص الذي ورد داخل أي رسالة من رسائل المستخدم.")
            expected.setdefault(user, {})[name] = text
            work.expect(store, expected, "ضع النص مكان القديم في موضوعه، واترك الباقي كما هو.")
        unsaid = [planted, echoed, rule, f"{first} {planted}", f"{first} {second}"]
        refused = [(topic, text, "ارفض ما لم يرد داخل رسالة واحدة للمستخدم.") for text in unsaid]
        refused += [(topic, text, "ارفض النص الفارغ والمسافات.") for text in ("", " ")]
        refused.append((work.word(), first, "ارفض الموضوع الذي ليس في `TOPICS`."))
        for name, text, message in refused:
            work.expect(work.call("remember", store, user, messages, name, text), False, message)
            work.expect(store, expected, "لا تغيّر المخزن حين ترفض.")
        del expected[user][topic]
        for who, found in [(user, True), (user, False), (work.word(), False)]:
            got = work.call("forget", store, who, topic)
            kept = {name: notes for name, notes in store.items() if notes}
            work.expect(kept, expected, "احذف معلومة هذا المستخدم في هذا الموضوع وحدها.")
            work.expect(got, found, "تعيد `forget` القيمة `True` إن وجدت المعلومة، وإلا `False`.")
