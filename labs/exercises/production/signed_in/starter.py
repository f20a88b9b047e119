from collections.abc import Callable

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.testclient import TestClient


def make_app(sessions: dict, agent: Callable) -> Starlette:
    async def chat(request: Request) -> JSONResponse:
        body = await request.json()
        user = body.get("user")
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
