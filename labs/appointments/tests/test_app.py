"""يوم المساعد السيئ. ردود النموذج مكتوبة سلفًا، ولا يخرج أي طلب إلى الشبكة."""

import asyncio

import httpx
import pytest
from app import make_app
from openai import AsyncOpenAI
from starlette.testclient import TestClient

from labkit.scripted import ScriptedModel
from labworld.clinic import KEY, URL, Clinic
from toolcall.provider import simulate

SESSIONS = {"t-salma": "salma", "t-omar": "omar"}
YES = {"approve": True}


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0))


@pytest.fixture
def clinic():
    return Clinic()


@pytest.fixture
def visit(clinic, tmp_path):
    """كل استدعاء يصنع تطبيقًا جديدًا على قاعدة البيانات نفسها، كإعادة التشغيل."""

    def start(token="t-salma"):
        secret = {"Authorization": f"Bearer {KEY}"}
        client = httpx.AsyncClient(base_url=URL, headers=secret, transport=clinic)
        app = make_app(AsyncOpenAI(), client, str(tmp_path / "test.db"), SESSIONS)
        return TestClient(app, headers={"Authorization": f"Bearer {token}"})

    with simulate():
        yield start


def say(browser, model, text="مرحبًا", faults=()):
    with simulate(model, faults):
        return browser.post("/chat", json={"message": text})


@pytest.fixture
def approval(visit):
    model = ScriptedModel([("book_slot", {"slot_id": "S3"})])
    [pending] = say(visit(), model).json()["pending"]
    return f"/approvals/{pending['id']}"


def test_a_stranger_never_reaches_the_model(visit):
    model = ScriptedModel()
    assert say(visit("wrong"), model).status_code == 401
    assert model.seen == []


@pytest.mark.parametrize(("token", "sees"), [("t-salma", True), ("t-omar", False)])
def test_a_conversation_is_kept_for_its_owner(visit, token, sees):
    say(visit(), ScriptedModel(), "ضرسي يؤلمني")
    model = ScriptedModel()
    say(visit(token), model)
    assert ("ضرسي" in str(model.seen)) == sees


@pytest.mark.parametrize(("token", "sees"), [("t-salma", True), ("t-omar", False)])
def test_a_booking_is_shown_to_its_owner(visit, clinic, token, sees):
    _, booking = clinic.book({"slot_id": "S1", "patient": "salma"}, None)
    model = ScriptedModel([("get_booking", {"booking_id": booking["id"]})])
    say(visit(token), model)
    assert (booking["starts"] in model.results[0]) == sees


def test_only_the_owner_can_approve(visit, clinic, approval):
    assert visit("t-omar").post(approval, json=YES).status_code == 404
    assert clinic.bookings == []


def test_a_refusal_is_final(visit, clinic, approval):
    visit().post(approval, json={"approve": False})
    assert visit().post(approval, json=YES).json()["status"] == "refused"
    assert clinic.bookings == []


@pytest.mark.parametrize("fault", ["ok", "rate_limit=7", "timeout", "lost_reply"])
def test_two_approvals_book_once(visit, clinic, approval, fault):
    clinic.order(fault)
    for _ in range(2):
        assert visit().post(approval, json=YES).json()["booking_id"] == "B1"
    assert len(clinic.bookings) == 1


def test_an_unknown_outcome_is_settled_later(visit, clinic, approval):
    clinic.order("lost_reply", "offline", "offline")
    assert visit().post(approval, json=YES).status_code == 503
    assert visit().post(approval, json=YES).json()["status"] == "booked"
    assert len(clinic.bookings) == 1


def test_a_busy_provider_gives_503(visit):
    assert say(visit(), ScriptedModel(), faults=["rate_limit"] * 3).status_code == 503
