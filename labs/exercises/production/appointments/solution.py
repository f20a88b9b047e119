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
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme != "Bearer" or token not in self.sessions:
            raise HTTPException(401)
        return self.sessions[token]

    async def get_booking(self, user: str, booking_id: str) -> dict:
        response = await self.send("GET", f"/bookings/{quote(booking_id, safe='')}")
        booking = response.json()
        if booking.get("patient") != user:
            return NOT_FOUND
        return {name: booking[name] for name in ("id", "slot_id", "starts")}

    # المحادثة

    async def chat(self, request: Request) -> JSONResponse:
        user = self.user_of(request)
        text = await field(request, "message", str)
        rows = self.sql("SELECT messages FROM turns WHERE user = ? ORDER BY rowid", user)
        history = [message for row in rows for message in json.loads(row["messages"])]
        added = [{"role": "user", "content": text}]
        try:
            answer = await self.run_agent(user, history, added)
        except openai.APIError:
            raise HTTPException(503) from None
        self.sql("INSERT INTO turns VALUES (?, ?)", user, json.dumps(added))
        return JSONResponse({"answer": answer, "pending": self.pending(user)})

    # الموافقة

    def pending(self, user: str) -> list[dict]:
        return self.sql(
            "SELECT id, slot_id FROM approvals "
            "WHERE user = ? AND status IN ('pending', 'approved')",
            user,
        )

    async def book_slot(self, user: str, slot_id: str) -> dict:
        if all(one["slot_id"] != slot_id for one in self.pending(user)):
            row = (uuid4().hex, user, slot_id)
            self.sql("INSERT INTO approvals VALUES (?, ?, ?, 'pending', NULL)", *row)
        return {"status": "لم يتم الحجز بعد، وهو ينتظر موافقة المريض."}

    async def decide(self, request: Request) -> JSONResponse:
        user, key = self.user_of(request), request.path_params["id"]
        approve = await field(request, "approve", bool)
        if not self.sql("SELECT id FROM approvals WHERE id = ? AND user = ?", key, user):
            raise HTTPException(404)
        decision = "approved" if approve else "refused"
        self.sql(
            "UPDATE approvals SET status = ? WHERE id = ? AND status = 'pending'", decision, key
        )
        [approval] = self.sql("SELECT * FROM approvals WHERE id = ?", key)
        if approval["status"] == "approved":
            try:
                await self.book(approval)
            except ClinicDown:
                raise HTTPException(503) from None
        [outcome] = self.sql("SELECT status, booking_id FROM approvals WHERE id = ?", key)
        return JSONResponse(outcome)

    async def book(self, approval: dict) -> None:
        order = {"slot_id": approval["slot_id"], "patient": approval["user"]}
        headers = {"Idempotency-Key": approval["id"]}
        response = await self.send("POST", "/bookings", json=order, headers=headers)
        outcome = ("booked", response.json()["id"]) if response.is_success else ("rejected", None)
        update = "UPDATE approvals SET status = ?, booking_id = ? WHERE id = ?"
        self.sql(update, *outcome, approval["id"])

    # الأعطال

    async def send(self, method: str, path: str, **options: Any) -> httpx.Response:
        for attempt in range(ATTEMPTS):
            wait = 2**attempt
            try:
                response = await self.clinic.request(method, path, **options)
            except httpx.TransportError:
                pass
            else:
                if response.status_code in (401, 403):
                    break
                if response.status_code not in TRANSIENT:
                    return response
                told = response.headers.get("Retry-After", "")
                wait = int(told) if told.isdecimal() else wait
            if attempt == ATTEMPTS - 1 or wait > MAX_WAIT:
                break
            await asyncio.sleep(wait)
        raise ClinicDown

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
