"""What the clinic's service knows and does, apart from HTTP. Its people are made up."""

from typing import Any

Record = dict[str, Any]
# A status, and the JSON that goes with it.
Answer = tuple[int, Record]

DOCTORS = {"أسنان": "د. ليلى", "عيون": "د. كريم", "أطفال": "د. منى"}
DAYS = ("2027-01-03", "2027-01-04", "2027-01-05", "2027-01-06", "2027-01-07")
TIMES = ("09:00", "17:00")
SEATS = 3


def refusal(status: int, message: str) -> Answer:
    return status, {"message": message}


def _slots() -> list[Record]:
    sessions = [(one, day, time) for one in DOCTORS for day in DAYS for time in TIMES]
    return [
        {
            "id": f"S{number}",
            "specialty": specialty,
            "doctor": DOCTORS[specialty],
            "starts": f"{day} {time}",
            "seats": SEATS,
            "fee": 150,
            "doctor_mobile": f"FAKE-MOBILE-{[*DOCTORS].index(specialty) + 1}",
            "billing_code": f"OUTPATIENT-CONSULTATION-{7000 + number}",
            "updated_at": "2026-12-20T08:00:00Z",
        }
        for number, (specialty, day, time) in enumerate(sessions, start=1)
    ]


class Desk:
    """It trusts its caller with every patient's data, as a service behind one key does."""

    def __init__(self, page_size: int) -> None:
        self.page_size = page_size
        self.slots = _slots()
        self.bookings: list[Record] = []
        # The booking that each idempotency key made. Clear it to let the keys expire.
        self.keys: dict[str, Record] = {}

    def list_slots(self, specialty: str | None, cursor: str | None) -> Answer:
        known = dict.fromkeys(slot["specialty"] for slot in self.slots)
        if specialty is not None and specialty not in known:
            return refusal(422, f"لا يوجد هذا التخصص. التخصصات: {'، '.join(known)}.")
        found = [slot for slot in self.slots if specialty in (None, slot["specialty"])]
        return self._page(found, cursor)

    def list_bookings(self, patient: str | None, cursor: str | None) -> Answer:
        return self._page(
            [one for one in self.bookings if patient in (None, one["patient"])], cursor
        )

    def find(self, kind: str, wanted: str) -> Answer:
        for record in self.slots if kind == "slots" else self.bookings:
            if record["id"] == wanted:
                return 200, record
        return refusal(404, "لا يوجد شيء بهذا المعرّف.")

    def book(self, order: Any, key: str | None) -> Answer:
        names = ("slot_id", "patient")
        given = [order.get(name) if isinstance(order, dict) else None for name in names]
        if not all(value and isinstance(value, str) for value in given):
            return refusal(422, "يحتاج الحجز إلى نصّين: `slot_id` و`patient`.")
        if key and (earlier := self.keys.get(key)):
            if [earlier[name] for name in names] != given:
                return refusal(422, "استُعمل مفتاح منع التكرار هذا لحجز آخر.")
            return 201, earlier
        status, slot = self.find("slots", order["slot_id"])
        if status != 200:
            return status, slot
        if not slot["seats"]:
            return refusal(409, "امتلأت هذه الفترة.")
        slot["seats"] -= 1
        booking = {"id": f"B{len(self.bookings) + 1}", **dict(zip(names, given, strict=True))}
        booking |= {"starts": slot["starts"], "fee": slot["fee"]}
        self.bookings.append(booking)
        if key:
            self.keys[key] = booking
        return 201, booking

    def _page(self, records: list[Record], cursor: str | None) -> Answer:
        starts = {f"after-{one['id']}": place for place, one in enumerate(records, start=1)}
        if cursor and cursor not in starts:
            return refusal(400, "قيمة `cursor` ليست من هذه القائمة. انسخها من `next_cursor`.")
        start = starts[cursor] if cursor else 0
        items = records[start : start + self.page_size]
        more = start + self.page_size < len(records)
        return 200, {"items": items, "next_cursor": f"after-{items[-1]['id']}" if more else None}
