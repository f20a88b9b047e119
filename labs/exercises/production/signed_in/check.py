import json
from typing import Any

from starlette.testclient import TestClient

from labkit.checks import Words, Work


def check(work: Work) -> None:
    sessions = {work.word(): work.word() for _ in range(2)}
    asked: list[str] = []

    async def agent(user: str, message: str) -> str:
        asked.append(message)
        return f"{user}: {message}"

    browser = TestClient(work.call("make_app", sessions, agent), raise_server_exceptions=False)

    def post(header: str, body: str) -> tuple[Any, Words]:
        asked.clear()
        headers = {"Authorization": header} if header else {}
        given = Words(f"sessions = {sessions}\nAuthorization: {header}\n{body}")
        return browser.post("/chat", content=body, headers=headers), given

    for token, user in sessions.items():
        text = work.word()
        body = json.dumps({"user": "salma", "message": text})
        reply, given = post(f"Bearer {token}", body)
        work.expect(reply.status_code, 200, "يجب أن ينجح هذا الطلب.", given=given)
        message = "خذ المستخدم من `sessions` وحدها."
        work.expect(reply.json(), {"answer": f"{user}: {text}"}, message, given=given)
    strangers = ("", "Bearer", f"Bearer {user}", f"Bearer {token}x", f"Basic {token}", token)
    bodies = ("", "مرحبًا", "[]", '"message"', "{}", '{"message": 7}', '{"message": null}')
    refused = [(header, body, 401) for header in strangers]
    refused += [(f"Bearer {token}", broken, 400) for broken in bodies]
    for header, sent, status in refused:
        reply, given = post(header, sent)
        work.expect(reply.status_code, status, f"رد على هذا الطلب بالحالة {status}.", given=given)
        work.expect(asked, [], "لا تستدعِ `agent` لطلب سترفضه.", given=given)
