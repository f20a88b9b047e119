import json

from labkit.checks import Work


def check(work: Work) -> None:
    for folder in (f"/home/{work.word()}/", "C:\\Users\\new reader\\مكتبة\\"):
        name, python, script = work.word(), f"{folder}python", f"{folder}server.py"
        ours = {name: {"command": python, "args": [script]}}
        other = {work.word(): {"url": "https://mail.example/mcp"}}
        cases: list[tuple[dict | str, dict, str]] = [
            ({"mcpServers": {}}, ours, "ضع بايثون في `command`، والملف وحده في القائمة `args`."),
            ({"mcpServers": other}, other | ours, "أبقِ الخوادم الأخرى."),
            ({"mcpServers": {}, work.word(): 1}, ours, "أبقِ بقية الإعدادات."),
            ({"mcpServers": {name: {"url": "old"}}}, ours, "استبدل الخادم القديم كله."),
            ({"theme": "dark"}, ours, "أنشئ `mcpServers` إن غاب."),
            ("", ours, "ابدأ من قاموس فارغ إن كان النص فارغًا."),
        ]
        for before, servers, rule in cases:
            text = before if isinstance(before, str) else json.dumps(before)
            outcome = work.attempt("add_server", text, name, python, script)
            if outcome.error:
                raise work.failed(rule) from outcome.error
            try:
                after = json.loads(outcome.value)
            except (TypeError, ValueError):
                raise work.failed("أعد نص JSON سليمًا.", got=outcome.value) from None
            work.expect(after, json.loads(text or "{}") | {"mcpServers": servers}, rule)
    for broken in ('{"mcpServers": {},}', '{"theme": "dark"'):
        error = work.attempt("add_server", broken, name, python, script).error
        work.require(isinstance(error, ValueError), "ارفع `ValueError` إن كان الملف معيبًا.")
