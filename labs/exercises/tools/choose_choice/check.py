from labkit.checks import Work


def check(work: Work) -> None:
    for name in ("search_pages", "find_book", "query_library"):
        for max_steps in (3, work.random.randint(5, 9), 2):
            for step in range(max_steps):
                expected: str | dict = "auto"
                message = "بين الأولى والأخيرة يقرر النموذج: `auto`."
                if step == 0:
                    expected = {"type": "function", "function": {"name": name}}
                    message = "في الجولة الأولى ألزِم النموذج بالأداة باسمها."
                elif step == max_steps - 1:
                    expected = "none"
                    message = 'في الجولة الأخيرة، ورقمها `max_steps - 1`، أعد النص `"none"`.'
                work.expect(work.call("choice_for", step, max_steps, name), expected, message)
