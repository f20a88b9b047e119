import asyncio
import json
import sqlite3
from contextlib import closing
from typing import Any, Literal
from urllib.parse import quote
from uuid import uuid4

import httpx
import openai
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

MODEL = "gpt-5.5"
MAX_STEPS = 6
MAX_PAGES = 5
ATTEMPTS = 3
MAX_WAIT = 20
TRANSIENT = (429, 500, 502, 503, 504)
SYSTEM = "أنت مساعد عيادة. لا يتم حجز حتى يؤكده المريض بزر الموافقة."
NOT_FOUND = {"error": "لا يوجد حجز لك بهذا المعرّف."}
UNAVAILABLE = {"error": "خدمة العيادة غير متاحة الآن."}
TABLES = [
    "CREATE TABLE IF NOT EXISTS turns (user, messages)",
    "CREATE TABLE IF NOT EXISTS approvals (id, user, slot_id, status, booking_id)",
]


class FindSlots(BaseModel):
    """يعرض الفترات والمواعيد الشاغرة في تخصص."""

    specialty: Literal["أسنان", "عيون", "أطفال"]


class GetBooking(BaseModel):
    """يعرض تفاصيل حجز سابق بمعرّفه، مثل B1."""

    booking_id: str


class BookSlot(BaseModel):
    """احجز فترة بمعرّفها، مثل S1. لا يتم الحجز إلا بعد موافقة المريض."""

    slot_id: str


SHAPES: dict[str, type[BaseModel]] = {
    "find_slots": FindSlots,
    "get_booking": GetBooking,
    "book_slot": BookSlot,
}
TOOLS = [openai.pydantic_function_tool(shape, name=name) for name, shape in SHAPES.items()]


class ClinicDown(Exception):
    """لم يصل من العيادة رد نستطيع البناء عليه."""


class Assistant:
    def __init__(
        self, model: openai.AsyncOpenAI, clinic: httpx.AsyncClient, database: str, sessions: dict
    ) -> None:
        self.model, self.clinic = model, clinic
        self.database, self.sessions = database, sessions
        for table in TABLES:
            self.sql(table)

    def sql(self, statement: str, *values: Any) -> list[dict]:
        with closing(sqlite3.connect(self.database)) as connection, connection:
            connection.row_factory = sqlite3.Row
            return [dict(row) for row in connection.execute(statement, values)]

    # الهوية

    def user_of(self, request: Request) -> str:
        return "salma"

    async def get_booking(self, user: str, booking_id: str) -> dict:
        response = await self.send("GET", f"/bookings/{quote(booking_id, safe='')}")
        booking = response.json()
        return booking

    # المحادثة

    async def chat(self, request: Request) -> JSONResponse:
        user = self.user_of(request)
        text = await field(request, "message", str)
        added = [{"role": "user", "content": text}]
        answer = await self.run_agent(user, [], added)
        return JSONResponse({"answer": answer, "pending": self.pending(user)})

    # الموافقة

    def pending(self, user: str) -> list[dict]:
        return []

    async def book_slot(self, user: str, slot_id: str) -> dict:
        order = {"slot_id": slot_id, "patient": user}
        response = await self.send("POST", "/bookings", json=order)
        return response.json()

    async def decide(self, request: Request) -> JSONResponse:
        user, key = self.user_of(request), request.path_params["id"]
        approve = await field(request, "approve", bool)
        raise HTTPException(404)

    # الأعطال

    async def send(self, method: str, path: str, **options: Any) -> httpx.Response:
        return await self.clinic.request(method, path, **options)

    # ما بعد هذا السطر جاهز

    async def find_slots(self, user: str, specialty: str) -> dict:
        slots, params = [], {"specialty": specialty}
        for _ in range(MAX_PAGES):
            page = (await self.send("GET", "/slots", params=params)).json()
            if "items" not in page:
                return {"error": page["message"]}
            free = [slot for slot in page["items"] if slot["seats"]]
            slots += [{"id": slot["id"], "starts": slot["starts"]} for slot in free]
            if not page["next_cursor"]:
                return {"slots": slots, "more": False}
            params["cursor"] = page["next_cursor"]
        return {"slots": slots, "more": True}

    async def run_tool(self, user: str, name: str, payload: str) -> dict:
        if name not in SHAPES:
            return {"error": f"الأدوات المتاحة: {', '.join(SHAPES)}"}
        try:
            arguments = SHAPES[name].model_validate_json(payload)
            return await getattr(self, name)(user, **arguments.model_dump())
        except ValidationError as error:
            return {"error": str(error)}
        except ClinicDown:
            return UNAVAILABLE

    async def run_agent(self, user: str, history: list, added: list) -> str:
        """تضيف إلى added كل رسالة جديدة، وتعيد الجواب."""
        for _ in range(MAX_STEPS):
            messages: list = [{"role": "system", "content": SYSTEM}, *history, *added]
            completion = await self.model.chat.completions.create(
                model=MODEL, messages=messages, tools=TOOLS
            )
            reply = completion.choices[0].message.to_dict()
            added.append(reply)
            calls: Any = reply.get("tool_calls")
            if not calls:
                return str(reply.get("content") or "")
            for call in calls:
                name, payload = call["function"]["name"], call["function"]["arguments"]
                content = json.dumps(await self.run_tool(user, name, payload), ensure_ascii=False)
                added.append({"role": "tool", "tool_call_id": call["id"], "content": content})
        return "لم أستطع إكمال طلبك. جرّب صياغة أخرى."


async def field(request: Request, name: str, kind: type) -> Any:
    """تقرأ حقلًا من جسم الطلب، وترد بالحالة 400 إن لم يكن من النوع kind."""
    try:
        value = (await request.json())[name]
    except (ValueError, KeyError, TypeError):
        value = None
    if not isinstance(value, kind):
        raise HTTPException(400, f"أرسل JSON فيه الحقل {name} من النوع {kind.__name__}.")
    return value


def make_app(
    model: openai.AsyncOpenAI, clinic: httpx.AsyncClient, database: str, sessions: dict
) -> Starlette:
    assistant = Assistant(model, clinic, database, sessions)
    chat = Route("/chat", assistant.chat, methods=["POST"])
    decide = Route("/approvals/{id}", assistant.decide, methods=["POST"])
    return Starlette(routes=[chat, decide])


if __name__ == "__main__":
    from tempfile import mkdtemp

    from starlette.testclient import TestClient

    from labworld.clinic import KEY, URL, Clinic

    service, secret = Clinic(), {"Authorization": f"Bearer {KEY}"}
    client = httpx.AsyncClient(base_url=URL, headers=secret, transport=service)
    app = make_app(openai.AsyncOpenAI(), client, f"{mkdtemp()}/app.db", {"t1": "salma"})
    browser = TestClient(app, headers={"Authorization": "Bearer t1"})
    said = browser.post("/chat", json={"message": "احجز لي الفترة S3"}).json()
    print(said["answer"])
    for one in said["pending"] * 2:
        print(browser.post(f"/approvals/{one['id']}", json={"approve": True}).text)
    print("الحجوزات:", len(service.bookings))
