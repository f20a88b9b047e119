import asyncio
from contextlib import asynccontextmanager

import httpx2
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.responses import JSONResponse, StreamingResponse
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient


@asynccontextmanager
async def lifespan(app):
    print("started")
    yield {"greeting": "أهلًا"}
    print("stopped")


async def later():
    await asyncio.sleep(0.01)
    print("background")


async def chat(request):
    body = await request.json()
    reply = {"user": request.headers["x-user"], "text": body["text"]}
    return JSONResponse(reply, background=BackgroundTask(later))


def greet(request):
    return JSONResponse(request.state.greeting)


async def stream(request):
    async def pieces():
        for piece in "abc":
            await asyncio.sleep(0)
            yield piece

    return StreamingResponse(pieces())


async def fail(request):
    raise ValueError("broken")


async def echo(socket):
    await socket.accept()
    await socket.send_text(await socket.receive_text())
    await socket.close()


routes = [Route("/chat", chat, methods=["POST"]), Route("/greet", greet), Route("/fail", fail)]
routes += [Route("/stream", stream), WebSocketRoute("/echo", echo)]
app = Starlette(routes=routes, lifespan=lifespan)
message = {"json": {"text": "مرحبًا"}, "headers": {"x-user": "salma"}}

print(TestClient(app).post("/chat", **message).json())
with TestClient(app, raise_server_exceptions=False) as client:
    print(client.get("/greet").json(), client.get("/stream").text)
    print(client.get("/fail").status_code, client.get("/absent").status_code)
    with client.websocket_connect("/echo") as socket:
        socket.send_text("صدى")
        print(socket.receive_text())
try:
    TestClient(app).get("/fail")
except ValueError as error:
    print(error)


async def main():
    transport = httpx2.ASGITransport(app)
    async with httpx2.AsyncClient(transport=transport, base_url="http://test") as client:
        print((await client.post("/chat", **message)).json(), (await client.get("/stream")).text)


asyncio.run(main())
