from collections.abc import Callable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.testclient import TestClient


def make_app(sessions: dict, agent: Callable) -> Starlette:
    async def chat(request: Request) -> JSONResponse:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme != "Bearer" or token not in sessions:
            raise HTTPException(401)
        user = sessions[token]
        try:
            body = await request.json()
        except ValueError:
            raise HTTPException(400) from None
        if not isinstance(body, dict) or not isinstance(body.get("message"), str):
            raise HTTPException(400)
        return JSONResponse({"answer": await agent(user, body["message"])})

    return Starlette(routes=[Route("/chat", chat, methods=["POST"])])


async def greet(user: str, message: str) -> str:
    return f"أهلًا يا {user}"


if __name__ == "__main__":
    browser = TestClient(make_app({"t1": "omar"}, greet))
    body = {"user": "salma", "message": "مرحبًا"}
    for headers in ({"Authorization": "Bearer t1"}, {}):
        response = browser.post("/chat", json=body, headers=headers)
        print(response.status_code, response.text)
