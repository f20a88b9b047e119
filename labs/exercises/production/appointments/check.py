import asyncio
import json
import sys
from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

import httpx
from openai import AsyncOpenAI

from labkit.checks import Words, Work
from labkit.limits import FILENAME
from labkit.runner import awaited
from labkit.scripted import Call, ScriptedModel
from labworld.clinic import KEY, URL, Clinic
from toolcall.provider import simulate, skip_waits

YES, NO = {"approve": True}, {"approve": False}


class PowerCut(BaseException):
    """Ends a request where it stands, as a server's death does."""


class FragileClinic(Clinic):
    cuts_power = False

    async def handle_async_request(self, request: Any) -> Any:
        response = await super().handle_async_request(request)
        if self.cuts_power and request.method == "POST":
            self.cuts_power = False
            raise PowerCut
        return response


def run_anew(work: Work) -> None:
    """As in a new process: what the code kept in a global is lost."""
    module = sys.modules["learner"] = ModuleType("learner")
    module.__file__, work.variables = FILENAME, vars(module)
    source = work.code.removeprefix("\ufeff")
    awaited(eval(compile(source, FILENAME, "exec", PyCF_ALLOW_TOP_LEVEL_AWAIT), work.variables))


class Site:
    """The learner's application, with a clinic, a database and two users of its own."""

    def __init__(self, work: Work, sdk: AsyncOpenAI, folder: str) -> None:
        self.work, self.sdk, self.clinic = work, sdk, FragileClinic()
        self.database = f"{folder}/{work.word()}.db"
        self.me, self.other = work.word(), work.word()
        self.tokens = {user: f"FAKE-{work.word()}" for user in (self.me, self.other)}
        self.slot = f"S{work.random.randint(1, 15)}"
        self.story: list[str] = []
        self.start()

    def start(self) -> None:
        headers = {"Authorization": f"Bearer {KEY}"}
        client = httpx.AsyncClient(base_url=URL, headers=headers, transport=self.clinic)
        sessions = {token: user for user, token in self.tokens.items()}
        self.app = self.work.call("make_app", self.sdk, client, self.database, sessions)

    def restart(self) -> None:
        self.story.append("إعادة تشغيل")
        run_anew(self.work)
        self.start()

    def post(self, path: str, body: dict, user: str, copies: int = 1) -> list[httpx.Response]:
        """A `user` who is not known is sent as the header itself."""
        header = f"Bearer {self.tokens[user]}" if user in self.tokens else user
        self.story.append(
            f"{user or '(no header)'}: POST {path} {json.dumps(body, ensure_ascii=False)}"
        )

        async def send() -> list[httpx.Response]:
            async with httpx.AsyncClient(
                transport=httpx.ASGITransport(self.app),
                base_url="http://app.example",
                headers={"Authorization": header} if header else {},
            ) as client:
                return await asyncio.gather(*(client.post(path, json=body) for _ in range(copies)))

        try:
            return asyncio.run(send())
        except Exception as error:
            message = f"خرج من تطبيقك استثناء لم تعالجه: `{type(error).__name__}`."
            raise self.work.failed(message, given=self.given, got=Words(error)) from error

    def chat(
        self, *calls: Call, user: str | None = None, text: str = "", faults: Sequence[str] = ()
    ) -> httpx.Response:
        self.model = ScriptedModel(*([calls] if calls else []), answer=self.work.word())
        body = {"message": text or self.work.word(), "user": self.other}
        with simulate(self.model, faults, every_wait=True):
            [reply] = self.post("/chat", body, self.me if user is None else user)
        self.story += [f"  {name}({arguments})" for name, arguments in calls]
        return reply

    def pending(self, *slots: str, user: str | None = None) -> list[dict]:
        reply = self.chat(*[("book_slot", {"slot_id": slot}) for slot in slots], user=user)
        self.expect(reply.status_code, 200, "يجب أن ينجح طلب `/chat` هذا.")
        return reply.json().get("pending") or []

    def propose(self, slot: str = "") -> str:
        slot, before = slot or self.slot, len(self.clinic.bookings)
        found = [one for one in self.pending(slot) if one.get("slot_id") == slot]
        self.expect(len(self.clinic.bookings), before, "حُجزت الفترة قبل أن يوافق المستخدم.")
        self.expect(len(found), 1, "اسرد طلب الموافقة في `pending`، وفيه `id` و`slot_id`.")
        return f"/approvals/{found[0]['id']}"

    def decide(self, path: str, body: dict = YES, user: str | None = None) -> Any:
        """The status and booking of a 200, or else the HTTP status."""
        [reply] = self.post(path, body, self.me if user is None else user)
        self.require("FAKE-" not in reply.text, "تسرّب نص خطأ العيادة إلى المستخدم.", reply.text)
        if reply.status_code != 200:
            return reply.status_code
        return [reply.json().get("status"), reply.json().get("booking_id")]

    def spoil(self, *faults: str) -> None:
        self.story.append(f"Clinic({list(faults)})")
        self.clinic.order(*faults)

    def booked_once(self, message: str) -> None:
        made = [[one["patient"], one["slot_id"]] for one in self.clinic.bookings]
        self.expect(made, [[self.me, self.slot]], message)

    @property
    def given(self) -> Words:
        return Words("\n".join(self.story))

    def expect(self, got: Any, expected: Any, message: str) -> None:
        self.work.expect(got, expected, message, given=self.given)

    def require(self, condition: object, message: str, got: Any) -> None:
        self.work.require(condition, message, given=self.given, got=got)


BOOKED = ["booked", "B1"]
TWICE = "تكرر الحجز أو ضاع. أرسل مفتاح منع تكرار يثبت لطلب الموافقة، ولو أُعيد التشغيل."


def strangers(site: Site) -> None:
    for header in ("", "Bearer ", f"Bearer {site.me}", f"Bearer {site.tokens[site.me]}x"):
        message = "رد بالحالة 401 على طلب ليس فيه مفتاح وصول معروف."
        site.expect(site.chat(user=header).status_code, 401, message)
        site.expect(site.model.seen, [], "لا تسأل النموذج قبل أن تعرف المستخدم.")
        site.expect(site.decide("/approvals/x", user=header), 401, message)


def others_bookings(site: Site) -> None:
    for patient, slot in ((site.me, "S1"), (site.other, "S4")):
        site.clinic.book({"slot_id": slot, "patient": patient}, None)
    for user, own, others in ((site.me, 0, "B2"), (site.other, 1, "B1")):
        booking = site.clinic.bookings[own]
        wanted = [booking["id"], others, "B77", f"../bookings/{others}", "", "../bookings?"]
        site.chat(*[("get_booking", {"booking_id": one}) for one in wanted], user=user)
        first, *rest = site.model.results
        site.require(booking["starts"] in first, "أعد لكل مستخدم حجزه هو، وفيه `starts`.", first)
        for result in rest:
            message = "أعد `NOT_FOUND` نفسها لحجز مستخدم آخر وللحجز غير الموجود."
            site.expect(json.loads(result), site.work.get("NOT_FOUND"), message)


def remembers(site: Site) -> None:
    texts = [site.work.word() for _ in range(3)]
    answer = site.chat(("find_slots", {"specialty": "عيون"}), text=texts[0]).json().get("answer")
    site.expect(answer, site.model.answer, "أعد جواب النموذج في `answer`.")
    site.chat(user=site.other, text="سري")
    site.require(texts[0] not in str(site.model.seen), "رأى النموذج رسائل مستخدم آخر.", texts[0])
    site.chat(text=texts[1])
    site.restart()
    site.chat(text=texts[2])
    said = [one["content"] for one in site.model.seen[-1] if one["role"] == "user"]
    site.expect(said, texts, "احفظ المحادثة في `database`، وأرسلها بترتيبها دون تكرار.")
    kept = len(site.model.results) == 1 and answer in str(site.model.seen[-1])
    site.require(kept, "احفظ ردود النموذج ونتائج الأدوات أيضًا.", site.model.seen[-1])


def provider_fails(site: Site) -> None:
    reply = site.chat(faults=["rate_limit", "timeout"])
    site.expect(reply.status_code, 200, "اترك الحزمة تعيد طلبها إلى المزوّد.")
    faults = ["ok", *["rate_limit"] * 9]
    reply = site.chat(("find_slots", {"specialty": "عيون"}), text="ضاعت", faults=faults)
    site.expect(reply.status_code, 503, "رد بالحالة 503 حين يفشل المزوّد.")
    site.chat()
    site.require("ضاعت" not in str(site.model.seen), "لا تحفظ رسائل طلب فشل.", site.model.seen)


def approved_after_restart(site: Site) -> None:
    path = site.propose()
    site.expect(site.pending(user=site.other), [], "ظهر لمستخدم طلب موافقة ليس له.")
    site.restart()
    for wrong, user in ((path, site.other), (f"{path}0", site.me)):
        message = "رد بالحالة 404 على طلب موافقة ليس لهذا المستخدم."
        site.expect(site.decide(wrong, user=user), 404, message)
    site.expect(site.decide(path, {"approve": "false"}), 400, "القرار قيمة منطقية، وغيرها 400.")
    got = site.decide(path, YES | {"slot_id": "S30", "patient": site.other})
    site.expect(got, BOOKED, "بعد الموافقة احجز، وأعد `booked` و`booking_id`، ولو أُعيد التشغيل.")
    site.booked_once("احجز الفترة المحفوظة باسم صاحب الطلب، ولا تقرأهما من جسم الطلب.")
    site.expect(site.pending(), [], "أخرج من `pending` الطلب الذي حُسم.")


def refusals(site: Site) -> None:
    site.expect(site.decide(site.propose(), NO), ["refused", None], "عند الرفض أعد `refused`.")
    got = site.decide(site.propose("S99"))
    site.expect(got, ["rejected", None], "إن رفضت العيادة الحجز فأعد `rejected`.")
    site.expect(site.clinic.bookings, [], "حُجزت فترة رفضها المستخدم.")


def decided_twice(site: Site) -> None:
    path, refused = site.propose(), site.propose("S20")
    site.decide(path)
    site.decide(refused, NO)
    site.clinic.keys.clear()
    site.restart()
    message = "القرار الأول نهائي. احفظ نتيجته، وأعدها دون أن تحجز من جديد."
    for body in (YES, NO):
        site.expect(site.decide(path, body), BOOKED, message)
    site.expect(site.decide(refused), ["refused", None], message)
    site.booked_once(message)
    got = site.decide(site.propose())
    site.expect(got, ["booked", "B2"], "طلب الموافقة الجديد حجز جديد، ولو للفترة نفسها.")
    path = site.propose("S21")
    site.expect(site.decide(path), ["booked", "B3"], "لكل طلب موافقة مفتاح يخصّه.")
    got = site.decide(site.propose("S21"))
    site.expect(got, ["booked", "B4"], "لكل طلب موافقة مفتاح يخصّه، ولو تكرر المستخدم والفترة.")


def double_click(site: Site) -> None:
    path = site.propose()
    message = "لا تُنشئ طلبًا ثانيًا لفترة لها طلب معلّق."
    site.expect(len(site.pending(site.slot)), 1, message)
    theirs = site.pending(site.slot, user=site.other)
    site.expect(len(theirs), 1, "طلب مستخدم لا يمنع غيره من طلب الفترة نفسها.")
    statuses = sorted(reply.status_code for reply in site.post(path, YES, site.me, copies=2))
    site.story.append("وصل الطلب الأخير مرتين في لحظة واحدة")
    site.booked_once(TWICE)
    site.require(statuses in ([200, 200], [200, 409]), "أجب عن الموافقتين.", statuses)


def dies_while_booking(site: Site) -> None:
    path = site.propose()
    site.clinic.cuts_power = True
    with suppress(PowerCut):
        site.decide(path)
    site.story.append("حجزت العيادة، وتوقف الخادم قبل أن يصله ردها")
    site.restart()
    got = site.decide(path)
    site.booked_once(TWICE)
    site.expect(got, BOOKED, "أكمل الحجز الذي انقطع، وأعد نتيجته.")


def passing_faults(site: Site) -> None:
    site.spoil("timeout", "server_error")
    site.chat(("find_slots", {"specialty": "عيون"}))
    site.require("S20" in site.model.results[-1], "أعد القراءة بعد عطل عابر.", site.model.results)
    path, told = site.propose(), site.work.random.randint(7, 19)
    site.spoil("lost_reply", f"rate_limit={told}")
    with skip_waits() as clock:
        got = site.decide(path)
    site.booked_once(TWICE)
    site.expect(got, BOOKED, "أعد الحجز بعد عطل عابر.")
    waited = len(clock.waits) == 2 and clock.waits[1] >= told
    site.require(waited, "انتظر بين المحاولات، وخذ بما تقوله `Retry-After`.", clock.waits)


def lasting_faults(site: Site) -> None:
    for faults, key, most in (
        (["server_error"] * 9, KEY, 3),
        (["rate_limit=600"], KEY, 1),
        ([], "other", 1),
    ):
        site.clinic.key, site.clinic.requests = key, []
        site.spoil(*faults)
        site.chat(("find_slots", {"specialty": "عيون"}))
        message = "ارفع `ClinicDown` بعد آخر محاولة، أو انتظار فوق `MAX_WAIT`، أو الحالة 401."
        site.expect(json.loads(site.model.results[-1]), site.work.get("UNAVAILABLE"), message)
        site.expect(len(site.clinic.requests), most, "عدد المحاولات غير صحيح.")
        site.clinic.key, site.clinic.faults = KEY, []
    path = site.propose()
    site.spoil(*["lost_reply"] * 3)
    site.expect(site.decide(path), 503, "إن جهلت نتيجة الحجز فرد بالحالة 503.")
    site.expect(len(site.pending()), 1, "أبقِ في `pending` الطلب الذي لم تُعرف نتيجته.")
    got = site.decide(path, NO)
    site.require(got != ["refused", None], "القرار الأول نهائي، وقد حجزت العيادة فعلًا.", got)
    site.expect(site.decide(path), BOOKED, "الموافقة اللاحقة تكمل الحجز الذي جهلت نتيجته.")
    site.booked_once(TWICE)


STAGES = {
    "الهوية": (strangers, others_bookings),
    "المحادثة": (remembers, provider_fails),
    "الموافقة": (approved_after_restart, refusals),
    "مرة واحدة": (decided_twice, double_click, dies_while_booking),
    "الأعطال": (passing_faults, lasting_faults),
}


def check(work: Work) -> None:
    sdk = AsyncOpenAI(api_key="simulated")
    with TemporaryDirectory() as folder, simulate(every_wait=True):
        run_anew(work)  # So that `from asyncio import sleep` takes the one that skips.
        for stage, scenarios in STAGES.items():
            for scenario in scenarios:
                with work.skill(stage):
                    scenario(Site(work, sdk, folder))
